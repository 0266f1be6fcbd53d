"""The JSON API. `urls` lists the modules that hold calls, which use the services that pages use."""
