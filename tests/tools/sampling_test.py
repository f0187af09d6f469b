"""dxil-run samples as Mesa's software rasterizer does. ask_mesa.py tries more cases, and saves these answers."""
import json
import unittest

from sampling_cases import CHOICES, Case
from support import DATA, ToolTest

ANSWERS = json.loads((DATA / "run" / "mesa.json").read_text())


class SamplingTest(ToolTest):

    def test_agrees_with_mesa_on_every_kind_and_operation(self):
        self.assertGreaterEqual(len(ANSWERS), len(CHOICES))
        for seed, answers in enumerate(ANSWERS):
            self.assertEqual(Case(seed).disagreements(answers, self.folder), [])

    def test_another_address_mode_is_noticed(self):
        case = Case(2)
        case.addresses = ["border" if mode != "border" else "wrap" for mode in case.addresses]
        self.assertNotEqual(case.disagreements(ANSWERS[2], self.folder), [])


if __name__ == "__main__":
    unittest.main()
