"""The lines that the lesson prints, with the name of each figure in them."""

WORLD = (
    "dagarcik: {number of documents:d} belge , {number of paragraphs:d} paragraf"
    " , {number of concepts:d} kavram , {number of classes:d} sinif",
    "sinif dagilimi: tarife {tarife documents:d} , ariza {ariza documents:d} , sayac {sayac documents:d}"
    " , kesinti {kesinti documents:d} , bakim {bakim documents:d}",
    "belge dili ile sorgu dili arasinda ortak belirtec , {concepts compared:d} kavram"
    " : {number of shared tokens:d}",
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
    "{number of queries:d} sorgu , k={k:d} , sorgu basina ilgili belge {relevant per query:.3f}"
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
    " : {keyword documents sharing the top score:.1f}",
    "sorgu : {example query}  (kavram {example concept})",
    "  anahtar sozcuk {keyword result #}",
    "  gomme          {embedding result #}",
)
"""A name that ends in # stands for a list, whose items are numbered from 1."""
