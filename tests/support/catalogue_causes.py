"""The cause that `gomme check` must show for each wrong reproduction. One that is not here must get none."""

CAUSES = {
    "generator": {
        "the seed is cut to 32 bits": "seed-cut",
        "the state is divided by the mask": "divided-by-mask",
        "a choice stays on a boundary": "choice-boundary",
    },
    "concepts": {
        "a typo that no query meets": "concept-typo",
    },
    "corpus": {
        "codes count from 0": "codes-from-zero",
        "the title is left out": "title-left-out",
    },
    "queries": {},
    "tokens": {
        "whole words": "whole-words",
        "no lower-casing": "tokens-keep-case",
        "casefold": "casefold",
        "commas stay on their word": "commas-kept",
    },
    "embedding": {
        "occurrences are counted": "occurrences-counted",
        "only whole words match": "whole-words-match",
        "no lower-casing": "embedder-keeps-case",
        "a zero length is divided by": "zero-length",
        "a zero length gives NaN": "zero-length",
        "no scaling": "not-scaled",
        "the dimension argument is ignored": "dimension-ignored",
        "the projection's seed is cut": "projection-seed-cut",
    },
    "ranking": {
        "ties go to the later document": "later-wins",
        "ties go by code": "ties-by-code",
        "an unstable sort": "ties-otherwise",
        "scores are rounded": "scores-rounded",
        "the sort runs upwards": "sort-upwards",
        "scores are rounded to four decimals": "scores-rounded",
        "the search rounds to four decimals": "similarities-rounded",
        "the search rounds to two decimals": "similarities-rounded",
        "the search cuts to four decimals, and sorts by itself": "similarities-rounded",
        "the search rounds single precision": "similarities-rounded",
        "a literal five": "literal-k",
        "a repeated query token counts twice": "query-tokens-repeat",
        "the search reads the class": "label-read",
        "the search peeks at the concept": "label-read",
    },
    "measures": {
        "recall is pooled": "recall-pooled",
        "precision divides by a literal 5": "precision-by-five",
        "a mention is relevant": "mention-is-relevant",
    },
    "cost": {
        "the corpus is embedded for each query": "embedded-for-each-comparison",
        "the query is embedded for each document": "embedded-for-each-comparison",
        "the embedder is called for each coordinate": "call-for-each-coordinate",
        "each query meets the vectors twice": "compared-twice",
        "each query meets the token sets twice": "compared-twice",
    },
    "printout": {
        "the headings are out of order": "headings-out-of-order",
        "a row is printed again": "row-printed-again",
        "two columns are swapped": "printed-swapped",
        "a count is typed in": "typed-in",
        "the tie figure is typed in": "typed-in",
    },
}
