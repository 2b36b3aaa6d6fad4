"""The peer for benchmarks/city.py: one speech to the dockers, written plainly in Mesa.

It shares no code with Suasion, so agreement between the two is also a check of the rules.
"""

from collections import Counter

import mesa


class Docker(mesa.Agent):
    def __init__(self, model, bloc):
        super().__init__(model)
        self.bloc = bloc
        self.willpower = self.random.randint(2, 6)
        self.conviction = self.random.randint(1, 4)
        self.is_loyal = bloc == "union hands"
        self.obligations = 0

    def roll(self, dice):
        faces = [self.random.randint(1, 10) for _ in range(dice)]
        return sum(2 if face == 10 else 1 for face in faces if face >= 7)

    def hear(self, speaker, heckler):
        # The speech is framed on the union, which takes a loyal hand's Conviction off.
        defense = 0 if self.is_loyal else self.conviction
        self.obligations += max(0, speaker - self.roll(defense))
        self.obligations -= max(0, heckler - self.roll(self.conviction))

    def verdict(self):
        price = 1 + self.model.danger
        if self.obligations >= 3 * price:
            return "won"
        return "wavering" if self.obligations > 0 else "unmoved"


class Docks(mesa.Model):
    def __init__(self, size, danger, seed):
        super().__init__(seed=seed)
        self.danger = danger
        hands = round(size * 0.35)
        Docker.create_agents(self, hands, "union hands")
        Docker.create_agents(self, size - hands, "casuals")

    def speech(self, rolls):
        """`rolls` has the speaker's and the heckler's successes for each round."""
        for speaker, heckler in rolls:
            self.agents.do("hear", speaker, heckler)
        return Counter((docker.bloc, docker.verdict()) for docker in self.agents)
