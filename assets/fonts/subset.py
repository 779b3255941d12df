#!/usr/bin/env python3
"""Cuts the bundled fonts down to what the app shows. Run it after changing a catalogue.

Needs fontTools, and Debian's fonts-inter, fonts-noto-cjk and fonts-jetbrains-mono.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE: Path = Path(__file__).parent
INSTALLED: Path = Path("/usr/share/fonts/opentype")
SIMPLIFIED_CHINESE_FACE: int = 2
LATIN: set[int] = {*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "←→↑↓↔−–—…‘’“”•≈⁰¹²³⁴⁵⁶⁷⁸⁹⌘⇧⌥⌃")}


def catalogue_characters() -> set[int]:
    files = (HERE.parent / "locales").glob("*/*.ftl")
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
    mono = TTFont(INSTALLED.parent / "truetype/jetbrains-mono/JetBrainsMono-Regular.ttf", recalcTimestamp=False)
    write_subset(mono, set(range(0x20, 0x7F)), "JetBrainsMono-Regular.ttf")


if __name__ == "__main__":
    main()
