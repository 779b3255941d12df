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
SIMPLIFIED_CHINESE_FACE: int = 2
# A web page has no command line. build.rs names these too.
COMMAND_LINE_CATALOGUES: tuple[str, ...] = ("cli.ftl", "test.ftl")
# On this grid, no point of a glyph 50 pixels high moves by more than a tenth of a pixel.
PAGE_UNITS_PER_EM: int = 250
LATIN: set[int] = {*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "←→↑↓↔−–—…‘’“”•≈⁰¹²³⁴⁵⁶⁷⁸⁹⌘⇧⌥⌃")}


def catalogue_characters(without: tuple[str, ...] = ()) -> set[int]:
    files = [file for file in (HERE.parent / "locales").glob("*/*.ftl") if file.name not in without]
    return {ord(character) for file in files for character in file.read_text("utf-8")} - {ord("\n")}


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


def write_subset(font: TTFont, characters: set[int], name: str, hinting: bool = True) -> None:
    # Outlines without subroutines compress better for the web.
    options = subset.Options(layout_features=["kern"], name_IDs=["*"], notdef_outline=True, hinting=hinting, desubroutinize=True)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.save(HERE / name)


def write_coarse_subset(font: TTFont, characters: set[int], name: str) -> None:
    """Outlines on a coarser grid are a quarter smaller once they are compressed."""
    scale = PAGE_UNITS_PER_EM / font["head"].unitsPerEm
    glyphs = font.getGlyphSet()
    glyph_names = {code: glyph for code, glyph in font.getBestCmap().items() if code in characters}
    order = [".notdef", *dict.fromkeys(glyph_names.values())]
    outlines = {}
    for glyph in order:
        pen = T2CharStringPen(width=None, glyphSet=None)
        glyphs[glyph].draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        outlines[glyph] = pen.getCharString()
    builder = FontBuilder(PAGE_UNITS_PER_EM, isTTF=False)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=font["head"].created, modified=font["head"].modified)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(glyph_names)
    builder.setupCFF(Path(name).stem, {}, outlines, {})
    builder.setupHorizontalMetrics({glyph: [round(it * scale) for it in font["hmtx"][glyph]] for glyph in order})
    builder.setupHorizontalHeader(ascent=round(font["hhea"].ascent * scale), descent=round(font["hhea"].descent * scale))
    builder.font["name"] = font["name"]
    builder.save(HERE / name)


def main() -> None:
    wanted = catalogue_characters() | LATIN
    for latin_weight, chinese_weight in [("Regular", "Regular"), ("SemiBold", "Bold")]:
        inter = TTFont(INSTALLED / f"inter/Inter-{latin_weight}.otf", recalcTimestamp=False)
        rest = wanted - set(inter.getBestCmap())
        make_digits_equally_wide(inter)
        write_subset(inter, wanted, f"Inter-{latin_weight}.otf")
        path = INSTALLED / f"noto/NotoSansCJK-{chinese_weight}.ttc"
        noto = TTFont(path, fontNumber=SIMPLIFIED_CHINESE_FACE, recalcTimestamp=False)
        write_subset(noto, rest, f"NotoSansSC-{chinese_weight}.otf", hinting=False)
    on_a_page = catalogue_characters(without=COMMAND_LINE_CATALOGUES)
    write_coarse_subset(TTFont(HERE / "NotoSansSC-Regular.otf"), on_a_page, "NotoSansSC-Page.otf")
    mono = TTFont(INSTALLED.parent / "truetype/jetbrains-mono/JetBrainsMono-Regular.ttf", recalcTimestamp=False)
    write_subset(mono, set(range(0x20, 0x7F)), "JetBrainsMono-Regular.ttf")


if __name__ == "__main__":
    main()
