"""Looks for faults of layout and accessibility."""


class Inspection:
    """Prints each fault once, with a picture of where it was first seen."""

    def __init__(self, folder):
        self._folder = folder
        self._faults = set()

    async def look(self, place, *visitors, axe=True):
        """axe is slow, so only the first of them gets it."""
        for number, visitor in enumerate(visitors):
            faults = await visitor.layout_faults()
            if axe and not number:
                faults += await visitor.serious_faults()
            if new := set(faults) - self._faults:
                picture = self._folder / f"{place}-{number}.png"
                await visitor.page.screenshot(path=picture)
                self._faults |= new
                print(picture, *sorted(new), sep="\n  ")

    async def turn(self, company, mover, move, *, axe):
        others = [each for each in company.visitors if each is not mover]
        await self.look(company.turn, mover, *others, axe=axe)
        await mover.move(move, lambda: self.look(f"{company.turn}-selected", mover, axe=axe))

    async def both_schemes(self, screen, company):
        for scheme, visitor in zip(["light", "dark"], company.visitors, strict=False):
            await visitor.reaches(screen)
            await self.look(f"{screen}-{scheme}", visitor)

    async def homes(self, company):
        for visitor in company.visitors[:2]:
            await visitor.go_home()
        await self.both_schemes("home", company)

    def finish(self, company):
        assert len(self._faults) == 0, "They are printed below."
        assert company.errors == []
