from django.urls import path

from tournaments.cards.views import cards, decks, faces, owner, pictures, sets

app_name = "cards"
urlpatterns = [
    path("decks/", decks.decks, name="decks"),
    path("decks/new/", decks.new_deck, name="new_deck"),
    path("decks/check/<slug:game>/", decks.check, name="check_deck"),
    path("decks/<int:pk>/", decks.deck, name="deck"),
    path("decks/<int:pk>/delete/", decks.delete_deck, name="delete_deck"),
    path("cards/", cards.index, name="index"),
    path("cards/<slug:game>/", cards.game, name="game"),
    path("cards/<slug:game>/card/", faces.card, name="card"),
    path("cards/<slug:game>/face/", faces.face, name="face"),
    path("cards/<slug:game>/names/", faces.names, name="names"),
    path("cards/<slug:game>/printed/", faces.printed, name="printed"),
    path("cards/<slug:game>/pictures/", pictures.pictures, name="pictures"),
    path("card-pictures/<slug:digest>.webp", faces.picture, name="picture"),
    path("cards/<slug:game>/load/", owner.load, name="load"),
    path("cards/<slug:game>/load/<int:pk>/remove/", owner.remove, name="remove"),
    path("cards/<slug:game>/sets/", sets.sets, name="sets"),
    path("cards/<slug:game>/sets/sample/", sets.sample, name="sample"),
    path("cards/<slug:game>/sets/<slug:digest>/", sets.card_set, name="set"),
    path("cards/<slug:game>/sets/<slug:digest>/download/", sets.download, name="download"),
]
