"""A reproduction in plain Python. It has the lesson's names, so `gomme check port.py` needs nothing more."""

import json
import math
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Draw = Callable[[], float]
Row = dict[str, Any]

TOHUM = 20260218
BOYUT = 32
K = 5
KAVRAM = json.loads(Path(__file__).with_name("concepts.json").read_text())
CLASSES = {"tarife": "TR", "ariza": "AR", "sayac": "SY", "kesinti": "KS", "bakim": "BK"}
FILLERS = ("kayit", "bolge", "donem", "islem", "form", "onay", "not")


def uretec(seed: int) -> Draw:
    state = (seed ^ seed >> 16) * 2246822507 % 2**32
    state = (state ^ state >> 13) * 3266489909 % 2**32
    state ^= state >> 16

    def draw() -> float:
        nonlocal state
        state = (state * 1664525 + 1013904223) % 2**32
        return state / 2**32

    return draw


def ayrik(draw: float, weights: Sequence[float]) -> int:
    passed = (place for place in range(len(weights)) if draw < sum(weights[: place + 1]))
    return next(passed, len(weights) - 1)


def pick(draw: Draw, options: Sequence[Any]) -> Any:
    return options[int(draw() * len(options))]


def belirtecle(text: str) -> list[str]:
    words = text.lower().replace(",", " , ").split()
    return [word[start : start + 5] for word in words for start in range(0, len(word), 5)]


def document(number: int) -> Row:
    draw = uretec(TOHUM + 7919 * number)
    class_ = list(CLASSES)[ayrik(draw(), (0.22, 0.24, 0.20, 0.18, 0.16))]
    members = [name for name, row in KAVRAM.items() if row[0] == class_]
    main = pick(draw, members)
    pairs = [(pick(draw, members), pick(draw, FILLERS)) for _ in range(pick(draw, (2, 3, 4, 5)))]
    sentence = "{} icin {} tutulur ve {} ile birlikte yazilir"
    return {
        "kod": f"{CLASSES[class_]}{number + 1:03}",
        "sinif": class_,
        "ana": main,
        "kavram": [main, *(other for other, _ in pairs)],
        "baslik": KAVRAM[main][1] + " yordami",
        "par": [sentence.format(KAVRAM[other][1], filler, KAVRAM[main][1]) for other, filler in pairs],
    }


def query(number: int) -> Row:
    draw = uretec(TOHUM + 104729 * number)
    aim = pick(draw, BELGE)["ana"]
    return {"metin": KAVRAM[aim][2] + " " + pick(draw, FILLERS), "sinif": KAVRAM[aim][0], "kavram": aim}


def metin(document: Row) -> str:
    return document["baslik"] + " " + " ".join(document["par"])


def _kavramla(text: str, alan: bool = True) -> list[float]:
    text = text.lower()
    if alan:
        return [(written in text) + (asked in text) for _, written, asked in KAVRAM.values()]
    blur = 0.05 * sum(filler in text.split(" ") for filler in FILLERS)
    return [(written in text) + blur for _, written, _ in KAVRAM.values()]


def projection_row(number: int) -> list[float]:
    draw = uretec(TOHUM ^ (number + 1) * 2654435761)
    return [2 * draw() - 1 for _ in range(64)]


def gom(text: str, boyut: int = BOYUT, alan: bool = True) -> list[float]:
    terms = [(weight, row) for weight, row in zip(_kavramla(text, alan), ROWS, strict=True) if weight]
    vector = [sum(weight * row[column % 64] for weight, row in terms) for column in range(boyut)]
    length = math.hypot(*vector) or 1
    return [number / length for number in vector]


def aci(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))


def ilk_k(scores: Sequence[float]) -> list[int]:
    return sorted(range(len(scores)), key=lambda place: (-scores[place], place))[:K]


def keyword_scores(query: Row) -> list[int]:
    tokens = set(belirtecle(query["metin"]))
    return [len(tokens & held) for held in BELIRTEC]


def anahtar_ara(query: Row) -> list[int]:
    return ilk_k(keyword_scores(query))


def gomme_ara(query: Row) -> list[int]:
    asked = gom(query["metin"])
    return ilk_k([aci(asked, stored) for stored in VEKTOR])


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def olc(search: Callable[[Row], list[int]]) -> list[float]:
    rows = []
    for query in SORGU:
        found = [BELGE[place] for place in search(query)]
        right = [each["ana"] == query["kavram"] for each in found]
        same_class = found[0]["sinif"] == query["sinif"]
        rows.append((sum(right) / K, sum(right) / ILGILI[query["kavram"]], right[0], same_class))
    return [mean(column) for column in zip(*rows, strict=True)]


BELGE = [document(number) for number in range(200)]
SORGU = [query(number) for number in range(40)]
ROWS = [projection_row(number) for number in range(len(KAVRAM))]
BELIRTEC = [set(belirtecle(metin(each))) for each in BELGE]
VEKTOR = [gom(metin(each)) for each in BELGE]
ILGILI = Counter(each["ana"] for each in BELGE)


def main() -> None:
    first, asked, sizes = BELGE[0], SORGU[0], Counter(each["sinif"] for each in BELGE)
    aim, vector, wanted = asked["kavram"], gom(asked["metin"]), [ILGILI[each["kavram"]] for each in SORGU]
    paragraphs = sum(len(each["par"]) for each in BELGE)
    shared = sum(len({*belirtecle(row[1])} & {*belirtecle(row[2])}) for row in KAVRAM.values())
    ceiling = mean([min(K, count) / count for count in wanted])
    tied = mean([scores.count(max(scores)) for scores in map(keyword_scores, SORGU)])
    searches = {"anahtar sozcuk": anahtar_ara, "gomme": gomme_ara}
    print(f"""\
dagarcik: {len(BELGE)} belge , {paragraphs} paragraf , {len(KAVRAM)} kavram , {len(CLASSES)} sinif
sinif dagilimi: {" , ".join(f"{name} {sizes[name]}" for name in CLASSES)}
belge dili ile sorgu dili arasinda ortak belirtec , {len(KAVRAM)} kavram : {shared}

{first["kod"]} ({first["sinif"]}) baslik : {first["baslik"]}
  paragraf 1  : {first["par"][1]}
sorgu       : {asked["metin"]}  -> kavram {aim} , sinif {asked["sinif"]}
  {aim} belge dilinde '{KAVRAM[aim][1]}' , sorgu dilinde '{KAVRAM[aim][2]}'

gomme {len(vector)} boyut , ikinci cagri ayni vektor : {list(vector) == list(gom(asked["metin"]))}
ilk alti koordinat : {" ".join(f"{number:+.3f}" for number in vector[:6])}
{len(SORGU)} sorgu , k={K} , sorgu basina ilgili belge {mean(wanted):.3f} , anma tavani {ceiling:.4f}
bedel: {len(SORGU) * K} getirilen parca , {len(SORGU) * len(BELGE)} karsilastirma , \
{len(VEKTOR) + len(SORGU)} gomme cagrisi , {len(VEKTOR) * BOYUT} saklanan sayi

kurulum          kesinlik    anma  kavram   sinif""")
    for name, search in searches.items():
        print(f"{name:<17}" + "".join(f"{value:8.4f}" for value in olc(search)))
    print(f"\nanahtar sozcukte en yuksek puani paylasan belge sayisi ortalamasi : {tied:.1f}")
    print(f"sorgu : {asked['metin']}  (kavram {aim})")
    for name, search in searches.items():
        print(f"  {name:<14}", *(f"{BELGE[n]['kod']}/{BELGE[n]['ana']}" for n in search(asked)[:3]))


if __name__ == "__main__":
    main()
