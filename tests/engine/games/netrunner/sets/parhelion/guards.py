OWN = {
    "Distributed Tracing": ["only if the Runner stole"],
    "Flux Capacitor": ["first time you break a subroutine during each encounter with host"],
    "Hostile Architecture": ["first time each turn the Runner trashes any of your installed"],
    "Hypoxia": ["only if the Runner is tagged"],
    "Issuaq Adaptics: Sustaining Diversity": ["did not install or advance"],
    "Raindrops Cut Stone": ["during that run"],
    "Reprise": ["only if you stole"],
    "Shipment from Vladisibirsk": ["at least 2 tags"],
    "Yakov Erikovich Avdakov": ["this server or protecting it, except during installation"],
    "ZATO City Grid": ["ice protecting this server"],
}
