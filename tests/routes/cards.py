_OPEN = """
    cards/ cards/<slug:game>/ cards/<slug:game>/load/ cards/<slug:game>/load/<int:pk>/remove/ cards/<slug:game>/sets/
    cards/<slug:game>/sets/<slug:digest>/ cards/<slug:game>/sets/<slug:digest>/download/
    cards/<slug:game>/sets/sample/ decks/ decks/<int:pk>/ decks/<int:pk>/delete/ decks/new/
    decks/check/<slug:game>/ cards/<slug:game>/card/ cards/<slug:game>/face/ cards/<slug:game>/names/
    card-pictures/<slug:digest>.webp cards/<slug:game>/printed/ cards/<slug:game>/pictures/
"""

OPEN = set(_OPEN.split())
