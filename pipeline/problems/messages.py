"""The hints that offer another word, and how problems are counted."""

from pipeline.problems.phrase import Phrase
from pipeline.problems.problem import Severity

DID_YOU_MEAN = Phrase("Did you mean “{word}”?", "Vouliez-vous dire « {word} » ?")
ONE_OF = Phrase("Use one of: {words}.", "Valeurs possibles : {words}.")
CHECK_SPELLING = Phrase("Check the spelling.", "Vérifiez l'orthographe.")
PROBLEM_COUNTS = {
    Severity.ERROR: Phrase("{n:error|errors}", "{n:erreur|erreurs}"),
    Severity.WARNING: Phrase("{n:warning|warnings}", "{n:avertissement|avertissements}"),
    Severity.DECISION: Phrase("{n:decision|decisions} to make", "{n:décision|décisions} à prendre"),
}
