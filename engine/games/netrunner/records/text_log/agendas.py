"""The printed points of every agenda, so that an audit needs no catalogue."""

_BY_POINTS = {
    0: """
        Corporate Oversight A; Corporate Oversight B; Domestic Sleepers; Project Kusanagi; Standoff;
    """,
    1: """
        15 Minutes; AR-Enhanced Security; Aggressive Trendsetting; Ancestral Imager; Award Bait; Bifrost Array;
        Brain Rewiring; Breaking News; Chronos Project; Clone Retirement; Crisis Management; Dedicated Neural Net;
        Director Haas' Pet Project; Divested Trust; Eminent Domain; Encrypted Portals; False Lead; Firmware Updates;
        Fly on the Wall; Genetic Resequencing; Gila Hands Arcology; Greenmail; Hostile Takeover; House of Knives;
        Hybrid Release; Hyperloop Extension; Illicit Sales; Improved Tracers; License Acquisition;
        Megaprix Qualifier; Oracle Thinktank; Personality Profiles; Post-Truth Dividend; Posted Bounty; Profiteering;
        Quantum Predictive Model; Regenesis; Research Grant; Self-Destruct Chips; Sensor Net Activation;
        Stegodon MK IV; Sting!; Superconducting Hub; Superior Cyberwalls; TGTBT; The Future is Now;
        Underway Renovation; Unorthodox Predictions; Veterans Program; Vulcan Coverup; Water Monopoly;
        Élivágar Bifurcation;
    """,
    2: """
        Above the Law; Accelerated Beta Test; Advanced Concept Hopper; Architect Deployment Test; Armed Intimidation;
        Armored Servers; Artificial Cryptocrash; AstroScript Pilot Program; Azef Protocol; Better Citizen Program;
        Blood in the Water; Braintrust; Broad Daylight; CFC Excavation Contract; Character Assassination;
        Corporate Sales Team; Corporate War; Cyberdex Sandbox; Efficiency Committee; Embedded Reporting;
        Escalate Vitriol; Evidence Collection; Evidence Collection 2; Evidence Collection 3; Evidence Collection 4;
        Explode-a-palooza; Fetal AI; Flower Sermon; Freedom of Information; Geothermal Fracking; Glenn Station;
        Helium-3 Deposit; Jumon; Kimberlite Field; Kingmaking; Let Them Dream; Lightning Laboratory; Longevity Serum;
        Lotus Haze; Luminal Transubstantiation; Mandatory Seed Replacement; Mandatory Upgrades; Market Research;
        Medical Breakthrough; Merger; Meteor Mining; Midnight-3 Arcology; NAPD Contract; NEXT Wave 2; Net Quarantine;
        New Construction; Nisei MK II; Oaktown Renovation; Off the Books; Offworld Office; Ontological Dependence;
        Orbital Superiority; Paper Trail; Philotic Entanglement; Private Security Force; Project Ares; Project Atlas;
        Project Beale; Project Ingatan; Project Vitruvius; Project Yagi-Uda; Proprionegation; Rebranding Team;
        Regulatory Capture; Remastered Edition; Remote Data Farm; Remote Enforcement; Sacrifice Zone Expansion;
        See How They Run; Sentinel Defense Program; Sericulture Expansion; Show of Force; Sisyphus Protocol;
        Slash and Burn Agriculture; Stoke the Embers; Successful Field Test; Timely Public Release;
        Tomorrowʼs Headline; Transport Monopoly; Viral Weaponization; Witch Hunt;
    """,
    3: """
        Bacterial Programming; Bellona; City Works Project; Degree Mill; Eden Fragment; Elective Upgrade;
        Executive Retreat; Fujii Asset Retrieval; Global Food Initiative; Government Contracts; Graft;
        Hades Fragment; High-Risk Investment; Hollywood Renovation; Ikawah Project; Improved Protein Source;
        Labyrinthine Servers; Méliès City Luxury Line; Next Big Thing; Obokata Protocol; Priority Requisition;
        Project Vacheron; Project Wotan; Puppet Master; Reeducation; Restructured Datapool; SDS Drone Deployment;
        SSL Endorsement; Salvo Testing; Send a Message; The Basalt Spire; The Cleaners; The Future Perfect;
        Utopia Fragment; Voting Machine Initiative; Vulnerability Audit;
    """,
    4: """
        Vanity Project;
    """,
    6: """
        Government Takeover;
    """,
}

AGENDA_POINTS = {name.strip(): points for points, names in _BY_POINTS.items() for name in names.split(";")[:-1]}
