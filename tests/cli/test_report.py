import json
import shutil
import subprocess
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from support import AWKWARD, SMALL, run, table

LABELS = [AWKWARD, "'lead", "it''s", "</script>@x \\n 100% {a} $1 -- [b]"]
LABELLED = "n = [20, 40, 80]\nreplicates = 3\n[problem]\nd = 3\n" + "".join(
    f"[[estimator]]\nname = 'knn'\nk = {k + 1}\nlabel = {json.dumps(label)}\n"
    for k, label in enumerate(LABELS)
)


def needs(program):
    """scripts/test installs these with apt. The conda environment has neither TeX nor a browser."""
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def pdf_text(path):
    return subprocess.check_output(["pdftotext", "-raw", path, "-"], text=True)


def svg_text(path):
    return "\n".join(ElementTree.parse(path).getroot().itertext())


def test_labels_stay_text_in_figures_and_spreadsheets():
    run(LABELLED, figures=True)
    for label in LABELS:
        assert label in svg_text("out/risk.svg")
        assert label.replace(" ", "") in pdf_text("out/risk.pdf").replace(" ", "")
    assert [row["label"] for row in table("rates")] == ["'" + AWKWARD, *LABELS[1:]]
    assert not list(Path().rglob("ran"))


def test_a_character_with_no_font_is_spelt_out():
    run(SMALL + 'label = "\\U0010FFFD"', figures=True)
    assert "[U+10FFFD]" in pdf_text("out/risk.pdf")


@pytest.mark.parametrize(("noise_sd", "drawn"), [(0.1, True), (0, False)])
def test_the_limit_of_least_squares_is_drawn_only_with_noise(noise_sd, drawn):
    study = SMALL + "[[estimator]]\nname = 'best-linear'"
    run(study, "--set", f"problem.noise_sd={noise_sd}", figures=True)
    assert "linear floor" in svg_text("out/risk.svg")
    assert ("least squares" in svg_text("out/risk.svg")) == drawn


def test_the_tables_are_written_without_gnuplot():
    assert "figures are missing" in run(SMALL).stderr
    assert len(table("summary")) == 6


@needs("pdflatex")
def test_the_latex_tables_compile_and_show_labels_as_typed():
    run(LABELLED)
    Path("paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs}\pdfpagewidth=30in"
        r"\begin{document}\input{out/rates}\par\input{out/summary}\end{document}"
    )
    subprocess.run(
        ["pdflatex", "-halt-on-error", "paper.tex"], check=True, stdin=subprocess.DEVNULL
    )
    for piece in ["=1+1 <b>", "</script>@x \\n 100% {a}", "-- [b]"]:
        assert piece in pdf_text("paper.pdf")


@needs("chromedriver")
@pytest.mark.parametrize("width", [375, 1280])
def test_the_page_works_in_a_browser(width):
    run(LABELLED + "[[estimator]]\nname = 'student'")
    options = webdriver.ChromeOptions()
    for flag in [
        "--headless",
        "--no-sandbox",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
    ]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(
        options, webdriver.ChromeService(shutil.which("chromedriver"))
    ) as browser:
        metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        browser.get(Path("out/report.html").absolute().as_uri())

        def find(selector):
            return browser.find_elements(By.CSS_SELECTOR, selector)

        assert "the lowest mean risk" in find(".finding")[0].text
        assert [button.text.partition(" (α")[0] for button in find("#risk button")[:4]] == LABELS
        assert not find("b")

        webdriver.ActionChains(browser).move_to_element(
            find("#risk .plot .measured path")[-1]
        ).perform()
        assert "excess risk: 0.0" in find("#tip")[0].text
        find("#risk button")[0].click()
        assert len(find("#risk .plot .measured")) == 5
        find("#risk button")[0].click()
        assert len(find("#risk .plot .measured")) == 6

        for summary in find("details:not([open]) summary"):
            summary.click()
        assert browser.execute_script("return document.documentElement.scrollWidth") <= width
        assert browser.execute_script("return performance.getEntriesByType('resource')") == []
        assert browser.get_log("browser") == []
