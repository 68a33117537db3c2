import pytest

from jname.bot.pictures import SpelledName
from jname.bot.pictures.drawing.canvas import Canvas
from jname.core.japanese.kana import Kana

NAMES = {
    "Jo": "ジョー",
    "Mary-Jane O'Brien": "メアリー＝ジェーン・オブライエン",
    "Ґалина Їжакевич": "ハリーナ・イジャケヴィッチ",
    "김민준": "キム・ミンジュン",
    "Nguyễn Thị Phượng": "グエン・ティ・フオン",
    "🔥𝓓𝓪𝓻𝓴\u200bᴡᴏʟꜰ" + "\u0301" * 40: "ダーク・ウルフ",
    "W" * 100: "ウォルフシュレーゲル" * 9,
    "W " * 50: "・".join(["ダブリュー"] * 50),
}


@pytest.fixture(scope="session")
def kana():
    return Kana()


@pytest.fixture(params=NAMES, ids=lambda name: name[:8])
def name(request, kana):
    """Each kind of name in turn."""
    katakana = NAMES[request.param]
    return SpelledName(katakana, kana.romaji(katakana), request.param)


@pytest.fixture
def written(monkeypatch):
    """Every line of text that is drawn on a canvas."""
    lines = []
    draw = Canvas.text

    def record(canvas, line, *args):
        lines.append("".join(cluster.text for cluster, _ in line.clusters))
        draw(canvas, line, *args)

    monkeypatch.setattr(Canvas, "text", record)
    return lines
