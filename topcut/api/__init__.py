"""The JSON API. Each module but `errors` and `urls` is one router, whose calls use the services that pages use."""
