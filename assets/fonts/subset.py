#!/usr/bin/env python3
"""Cuts the bundled fonts down to what the app shows. Run it after changing a catalogue.

Needs fontTools, and Debian's fonts-inter, fonts-noto-cjk and fonts-jetbrains-mono.
"""

from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

HERE: Path = Path(__file__).parent
INSTALLED: Path = Path("/usr/share/fonts/opentype")
LOCALES: Path = HERE.parent / "locales"
# Each language's face in Noto Sans CJK, which has that language's forms of the characters.
CJK_FACES: dict[str, int] = {"ja": 0, "ko": 1, "zh-CN": 2}
# On this grid, no point of a glyph 50 pixels high moves by more than a tenth of a pixel.
COARSE_UNITS_PER_EM: int = 250
LATIN: set[int] = {*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "←→↑↓↔−–—…‘’“”•≈⁰¹²³⁴⁵⁶⁷⁸⁹⌘⇧⌥⌃")}
CYRILLIC: set[int] = {*range(0x410, 0x450), *map(ord, "Ёё")}


def messages(tag: str) -> list[str]:
    lines = (line for file in LOCALES.glob(f"{tag}/*.ftl") for line in file.read_text("utf-8").splitlines())
    return [line for line in lines if not line.startswith("#")]


def characters_of(lines: list[str]) -> set[int]:
    return set(map(ord, "".join(lines)))


def noto(tag: str, weight: str) -> TTFont:
    return TTFont(INSTALLED / f"noto/NotoSansCJK-{weight}.ttc", fontNumber=CJK_FACES[tag], recalcTimestamp=False)


def make_digits_equally_wide(font: TTFont) -> None:
    """egui cannot ask for the `tnum` feature, and counters must not jitter."""
    table = font["GSUB"].table
    tabular: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    tabular |= getattr(part, "ExtSubTable", part).mapping
    for cmap in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if digit in cmap.cmap:
                cmap.cmap[digit] = tabular.get(cmap.cmap[digit], cmap.cmap[digit])


def write_subset(font: TTFont, characters: set[int], name: str) -> None:
    # Outlines without subroutines compress better for the web.
    options = subset.Options(layout_features=["kern"], name_IDs=["*"], notdef_outline=True, desubroutinize=True)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.save(HERE / name)


def write_coarse_subset(font: TTFont, characters: set[int], name: str) -> None:
    """Outlines on a coarser grid are a quarter smaller once they are compressed."""
    scale = COARSE_UNITS_PER_EM / font["head"].unitsPerEm
    glyphs = font.getGlyphSet()
    glyph_names = {code: glyph for code, glyph in font.getBestCmap().items() if code in characters}
    order = [".notdef", *dict.fromkeys(glyph_names.values())]
    outlines = {}
    for glyph in order:
        pen = T2CharStringPen(width=None, glyphSet=None)
        glyphs[glyph].draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        outlines[glyph] = pen.getCharString()
    builder = FontBuilder(COARSE_UNITS_PER_EM, isTTF=False)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=font["head"].created, modified=font["head"].modified)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(glyph_names)
    builder.setupCFF(font["name"].getDebugName(6), {}, outlines, {})
    builder.setupHorizontalMetrics({glyph: [round(it * scale) for it in font["hmtx"][glyph]] for glyph in order})
    builder.setupHorizontalHeader(ascent=round(font["hhea"].ascent * scale), descent=round(font["hhea"].descent * scale))
    builder.font["name"] = font["name"]
    (HERE / name).parent.mkdir(exist_ok=True)
    builder.save(HERE / name)


def main() -> None:
    wanted = characters_of(messages("*")) | LATIN | CYRILLIC
    for latin_weight, cjk_weight in [("Regular", "Regular"), ("SemiBold", "Bold")]:
        inter = TTFont(INSTALLED / f"inter/Inter-{latin_weight}.otf", recalcTimestamp=False)
        in_inter = set(inter.getBestCmap())
        make_digits_equally_wide(inter)
        write_subset(inter, wanted, f"Inter-{latin_weight}.otf")
        for tag in CJK_FACES:
            own = characters_of(messages(tag)) - in_inter
            write_coarse_subset(noto(tag, cjk_weight), own, f"{tag}/{cjk_weight.lower()}.otf")
    names = [line for line in messages("*") if line.startswith("language-name =")]
    write_coarse_subset(noto("ja", "Regular"), characters_of(names) - in_inter, "NotoSansCJK-Names.otf")
    mono = TTFont(INSTALLED.parent / "truetype/jetbrains-mono/JetBrainsMono-Regular.ttf", recalcTimestamp=False)
    write_subset(mono, set(range(0x20, 0x7F)), "JetBrainsMono-Regular.ttf")


if __name__ == "__main__":
    main()
