"""Random textures, samplers and coordinates, and whether another implementation's answers agree with dxil-run's."""
import itertools
import random
import struct
import subprocess

from pictures import dds, floats
from support import DATA, command

KINDS = ["1D", "1DArray", "2D", "2DArray", "3D", "Cube", "CubeArray"]
LEVEL, GRADIENT, COMPARE, GATHER, GATHER_COMPARE, ANISOTROPIC = range(6)
CHOICES = [(kind, operation) for operation in range(6) for kind in KINDS
           if operation <= GRADIENT or operation == COMPARE and kind != "3D" or operation in
           (GATHER, GATHER_COMPARE) and kind[:2] in ("2D", "Cu") or kind[:2] == "2D"]
ADDRESSES = ["wrap", "mirror", "clamp", "border", "mirror_once"]
COMPARISONS = ["never", "less", "equal", "less_equal", "greater", "not_equal", "greater_equal", "always"]
POINTS = 8
# Direct3D asks for 8 bits of a texel's fraction, and lets the level of detail be approximate.
TEXEL_SLACK, LEVEL_SLACK, VALUE_SLACK = 1 / 256, 0.1, 2 / 256


class Case:
    """It draws only on random(), whose sequence Python keeps."""

    def __init__(self, seed):
        draw = random.Random(seed).random

        def pick(items):
            return items[int(draw() * len(items))]

        self.kind, self.operation = CHOICES[seed % len(CHOICES)]
        self.is_cube = self.kind.startswith("Cube")
        self.axes = 2 if self.is_cube else int(self.kind[0])
        self.size = [pick([1, 2, 3, 4, 5, 8, 11, 16]) if axis < self.axes else 1 for axis in range(3)]
        if self.is_cube:
            self.size[1] = self.size[0]
        self.filters = [pick(["point", "linear"]) for _ in range(3)]
        self.addresses = [pick(ADDRESSES) for _ in range(3)]
        self.border = [draw() for _ in range(4)]
        self.comparison = pick(COMPARISONS)
        self.bias, self.min_lod, self.max_lod = pick([0, 0, -0.75, 1.25]), pick([0, 0, 0, 1.25]), pick([99, 99, 1.75])
        self.offset = [0 if self.is_cube or axis >= self.axes else pick([0, 0, -8, -1, 3, 7]) for axis in range(3)]
        if self.operation in (GATHER, GATHER_COMPARE):
            self.min_lod = 0
        if self.operation == ANISOTROPIC:
            self.size, self.filters, self.offset = [64, 64, 1], ["linear"] * 3, [0] * 3
            self.bias, self.min_lod, self.max_lod = 0, 0, 99
        self.layers = (pick([1, 2, 3]) if "Array" in self.kind else 1) * (6 if self.is_cube else 1)
        self.mips = max(self.size).bit_length()
        self.images = [[self.image(mip, draw) for mip in range(self.mips)] for _ in range(self.layers)]
        self.points = [self.point(draw) for _ in range(POINTS)]

    def size_at(self, mip):
        return [max(side >> mip, 1) for side in self.size]

    def image(self, mip, draw):
        width, height, depth = self.size_at(mip)
        if self.operation != ANISOTROPIC:
            return [draw() for _ in range(4 * width * height * depth)]
        # Direct3D leaves that filter's shape open, but any even one keeps a ramp.
        return [
            value for y in range(height) for x in range(width)
            for value in ((x + 0.5) / width, (y + 0.5) / height, 0.5, 1)
        ]

    def point(self, draw):
        """As a Request of sampling.hlsl."""
        at = [draw() * 2 - 1 if self.is_cube else draw() * 4 - 1.5 for _ in range(3)] + [draw() * 4 - 1]
        scale = 2**(draw() * 6 - 2) / max(self.size)
        ddx, ddy = ([(draw() * 2 - 1) * scale for _ in range(3)] for _ in range(2))
        if self.operation == ANISOTROPIC:
            at[:2], ddx, ddy = [0.3 + 0.4 * draw(), 0.3 + 0.4 * draw()], [0.1 * draw(), 0.1 * draw(),
                                                                          0], [0.01, -0.01, 0]
        return [*at, *ddx, draw() * 6 - 1, *ddy, draw()]

    def nearby(self, point):
        """The requests that Direct3D's tolerances let it be taken for."""
        for shift, change in itertools.product((0, -TEXEL_SLACK, TEXEL_SLACK), (0, -1, -0.5, 0.5, 1)):
            at = [place + shift / side for place, side in zip(point, self.size)]
            if self.is_cube:
                major = max(map(abs, point[:3]))
                at = [place + (abs(place) != major) * shift * 2 * major / self.size[0] for place in point[:3]]
            ddx, ddy = ([step * 2**(change * LEVEL_SLACK) for step in point[first:first + 3]] for first in (4, 8))
            yield [*at, point[3], *ddx, point[7] + shift, *ddy, point[11]]

    def sampler(self):
        words = [
            *self.filters, *self.addresses, self.comparison, "border=" + ":".join(map(str, self.border)),
            f"bias={self.bias}", f"min_lod={self.min_lod}", f"max_lod={self.max_lod}"
        ]
        return ",".join(words + ["anisotropic"] * (self.operation == ANISOTROPIC))

    def disagreements(self, answers, folder):
        requests = [request for point in self.points for request in self.nearby(point)]
        (folder / "requests").write_bytes(b"".join(map(floats, requests)))
        texels = b"".join(floats(image) for layer in self.images for image in layer)
        (folder / "image.dds").write_bytes(dds(texels, *self.size, self.layers, self.mips))
        kind = KINDS.index(self.kind)
        choice = [kind, GRADIENT if self.operation == ANISOTROPIC else self.operation, 0, 0, *self.offset]
        subprocess.run([
            *command("dxil-run"), DATA / "run" / "sampling.dxil", "-j1", "--dispatch",
            str(len(requests)), "--in", "t7=requests", "--texture", f"t{kind}=image.dds", "--set",
            "b0+0=" + ",".join(map(str, choice)), "--sampler", "s0=" + self.sampler(), "--sampler",
            "s1=" + self.sampler(), "--zero", f"u0={16 * len(requests)}", "--out", "u0=results"
        ], cwd=folder, check=True)
        results = list(struct.iter_unpack("<4f", (folder / "results").read_bytes()))
        count = len(requests) // POINTS
        faults = []
        for index, answer in enumerate(answers):
            ours = results[index * count:(index + 1) * count]
            if not all(
                    min(column) - VALUE_SLACK <= value <= max(column) + VALUE_SLACK
                    for value, column in zip(answer, zip(*ours))):
                faults.append(f"{self.kind} {self.size} {self.operation} {self.sampler()} at {self.points[index]}: "
                              f"{ours[0]} against {answer}")
        return faults
