"""The checks that every file's rounds must pass."""

from collections.abc import Iterator, Sequence

from tournaments.files.recorded import RecordedTable, Remark


def seating_faults(tables: Sequence[RecordedTable], round_name: str) -> Iterator[Remark]:
    seated: dict[str, str] = {}
    for table in tables:
        names = [seat.player for seat in table.seats]
        if len(set(names)) < len(names):
            yield Remark(table.place, f"{names[0]} is paired against themself.")
            continue
        for name in names:
            if name in seated:
                yield Remark(table.place, f"{name} plays twice in {round_name}; see also {seated[name].lower()}.")
            seated.setdefault(name, table.place)


def swiss_faults(rounds: Sequence[Sequence[RecordedTable]]) -> Iterator[Remark]:
    missing = []
    for number, tables in enumerate(rounds, 1):
        if not tables:
            missing.append(number)
            continue
        if missing:
            gap = f"round {missing[0]} is" if len(missing) == 1 else f"rounds {missing[0]} to {missing[-1]} are"
            yield Remark(tables[0].place, f"this is round {number}, but {gap} missing.")
            missing = []
        yield from seating_faults(tables, f"round {number}")
