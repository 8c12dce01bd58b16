"""What the preview says."""

from pipeline.problems import Phrase, error

EDITION_GONE = error(
    "unknown-edition",
    en=(
        "the preview shows the edition “{language}”, which is no longer listed here",
        "Write “editions: [{language}]” again, or start the preview without --edition.",
    ),
    fr=(
        "l'aperçu montre l'édition « {language} », qui ne figure plus ici",
        "Remettez « editions: [{language}] », ou relancez l'aperçu sans --edition.",
    ),
)
PAGE_WORDS = {
    "preview": Phrase("Preview", "Aperçu"),
    "search": Phrase("Search the cards", "Chercher dans les cartes"),
    "all": Phrase("Everything", "Tout"),
    "pieces": Phrase("Pieces", "Éléments"),
    "troubled": Phrase("With problems", "Avec problèmes"),
    "front": Phrase("Front", "Recto"),
    "back": Phrase("Back", "Verso"),
    "page": Phrase("Page", "Page"),
    "stale": Phrase("last good picture", "dernière image correcte"),
    "blank": Phrase("No picture yet", "Pas encore d'image"),
    "none": Phrase("No card to show.", "Aucune carte à montrer."),
    "close": Phrase("Close", "Fermer"),
    "previous": Phrase("Previous", "Précédente"),
    "next": Phrase("Next", "Suivante"),
    "closer": Phrase("Zoom in", "Agrandir"),
    "further": Phrase("Zoom out", "Réduire"),
    "toProblem": Phrase("Go to the next problem", "Aller au problème suivant"),
    "checking": Phrase("Checking…", "Vérification…"),
    "clean": Phrase("No problem", "Aucun problème"),
    "offline": Phrase("The preview has stopped", "L'aperçu est arrêté"),
    "error": Phrase("Error", "Erreur"),
    "warning": Phrase("Warning", "Avertissement"),
    "decision": Phrase("Decision", "Décision"),
}
