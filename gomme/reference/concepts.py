"""Twenty concepts (kavram) in five classes (sınıf), each with two surfaces (GM2).

A water utility's procedures name a concept one way, and its customers' questions another. The two
surfaces (yüzey) of a concept share no token, so only something that knows the concept can link them.
"""

from typing import NamedTuple


class Concept(NamedTuple):
    name: str
    class_: str
    in_documents: str
    in_queries: str


CONCEPTS = (
    Concept("basamak", "tarife", "kademe esigi", "hangi dilimdeyim"),
    Concept("birim", "tarife", "birim ucret", "metrekup fiyati"),
    Concept("abonetip", "tarife", "abone tipi", "mesken mi isyeri mi"),
    Concept("gecis", "tarife", "tarife gecisi", "plan degistirme"),
    Concept("arizakod", "ariza", "ariza kodu", "hata numarasi"),
    Concept("sizinti", "ariza", "hat sizintisi", "su kacagi"),
    Concept("basinc", "ariza", "basinc dususu", "zayif akis"),
    Concept("ekip", "ariza", "saha ekibi", "gorevli ne zaman gelir"),
    Concept("endeks", "sayac", "endeks degeri", "sayac ustundeki rakam"),
    Concept("okuma", "sayac", "okuma yordami", "nasil kaydediliyor"),
    Concept("degisim", "sayac", "sayac degisimi", "cihaz yenileme"),
    Concept("dogrula", "sayac", "okuma dogrulamasi", "yanlis girilmis mi"),
    Concept("planli", "kesinti", "planli kesinti", "onceden duyurulan durma"),
    Concept("duyuru", "kesinti", "duyuru kanali", "nereden ogrenirim"),
    Concept("sure", "kesinti", "kesinti suresi", "ne kadar surer"),
    Concept("geridonus", "kesinti", "yeniden verme", "ne zaman gelir"),
    Concept("periyot", "bakim", "periyodik bakim", "duzenli kontrol"),
    Concept("vana", "bakim", "vana kontrolu", "musluk kapatma duzeni"),
    Concept("filtre", "bakim", "filtre degisimi", "temizleme parcasi"),
    Concept("kalib", "bakim", "kalibrasyon kaydi", "olcum ayari"),
)
