"""The two blocks that the lesson prints, with a name for everything in them that is computed."""

from collections.abc import Mapping
from string import Formatter

WORLD = (
    "dagarcik: {documents:d} belge , {paragraphs:d} paragraf , {concepts:d} kavram , {classes:d} sinif",
    "sinif dagilimi: tarife {tarife documents:d} , ariza {ariza documents:d} , sayac {sayac documents:d}"
    " , kesinti {kesinti documents:d} , bakim {bakim documents:d}",
    "belge dili ile sorgu dili arasinda ortak belirtec , {concepts compared:d} kavram : {shared tokens:d}",
    "",
    "{sample code} ({sample class}) baslik : {sample title}",
    "  paragraf {sample paragraph number:d}  : {sample paragraph}",
    "sorgu       : {sample query}  -> kavram {sample query concept} , sinif {sample query class}",
    "  {sample concept} belge dilinde '{document surface}' , sorgu dilinde '{query surface}'",
    "",
    "gomme {dimension:d} boyut , ikinci cagri ayni vektor : {second call equal}",
    "ilk alti koordinat : {coordinate #:+.3f}",
)

SEARCHES = (
    "{queries:d} sorgu , k={k:d} , sorgu basina ilgili belge {relevant per query:.3f}"
    " , anma tavani {recall ceiling:.4f}",
    "bedel: {chunks:d} getirilen parca , {comparisons:d} karsilastirma , {embedding calls:d} gomme cagrisi"
    " , {stored numbers:d} saklanan sayi",
    "",
    "kurulum          kesinlik    anma  kavram   sinif",
    "anahtar sozcuk   {keyword precision:8.4f} {keyword recall:7.4f}"
    " {keyword concept hit:7.4f} {keyword class hit:7.4f}",
    "gomme            {embedding precision:8.4f} {embedding recall:7.4f}"
    " {embedding concept hit:7.4f} {embedding class hit:7.4f}",
    "",
    "anahtar sozcukte en yuksek puani paylasan belge sayisi ortalamasi"
    " : {documents sharing the top score:.1f}",
    "sorgu : {example query}  (kavram {example concept})",
    "  anahtar sozcuk {keyword result #}",
    "  gomme          {embedding result #}",
)
"""A name that ends in # stands for a list, whose items are numbered from 1."""


class _Lists(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return " ".join(format(item, format_spec) for item in (value if isinstance(value, list) else [value]))


def render(block: tuple[str, ...], figures: Mapping[str, object]) -> str:
    return "".join(_Lists().format(line, **figures) + "\n" for line in block)
