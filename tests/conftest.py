import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RISKBENCH_FIGURES", "gnuplot")  # so that hiding gnuplot skips the figures
