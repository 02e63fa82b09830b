"""draw_cells … | train.py WEIGHTS: trains the network that reads one cell."""

import sys

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

SEED = 1
STEPS = 12000
BATCH = 48
SIDE = 48  # patchSide in vision/patch.h
STRIDE = 4  # pixels of a patch to one of the map of marks
SAMPLE = np.dtype([("facts", "<f4", 5), ("marks", "<f4", (9, 2)), ("ink", "i1", (SIDE, SIDE, 2))])


def layer(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding=1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Network(nn.Module):
    """Gives logits, as vision/network.cpp reads them.

    `cell`: the value (none, 1 to 9, no digit), four turns, handwritten, caged, the value's height.
    `marks`: a map of where each digit stands as a mark, and a tenth of where any mark does.
    """

    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(layer(2, 16, 2, 4), layer(16, 32, 2), layer(32, 32))
        self.marks = nn.Sequential(layer(32, 48), nn.Conv2d(48, 10, 1))
        self.cell = nn.Sequential(
            layer(32, 48, 2), layer(48, 64, 2), layer(64, 64), nn.Flatten(),
            nn.Linear(64 * 9, 96), nn.ReLU(), nn.Linear(96, 18),
        )
        nn.init.constant_(self.marks[-1].bias, -5)  # Nearly all of a map is empty.

    def forward(self, ink: Tensor) -> tuple[Tensor, Tensor]:
        features = self.trunk(ink)
        return self.cell(features), self.marks(features)


def cell_loss(cell: Tensor, facts: Tensor) -> Tensor:
    value, turns, height = facts[:, 0].long(), facts[:, 1].long(), facts[:, 4]
    is_digit = (value >= 1) & (value <= 9)
    has_value = cell[:, 1:11].logsumexp(1) - cell[:, 0]
    losses = (
        F.cross_entropy(cell[:, :11], value, reduction="none") * (turns == 0)
        # A turned digit need only be seen to be there.
        + F.binary_cross_entropy_with_logits(has_value, (value > 0).float(), reduction="none") * (turns > 0)
        + 0.5 * F.cross_entropy(cell[:, 11:15], turns, reduction="none")
        # To miss handwriting is worse than to suspect it.
        + F.binary_cross_entropy_with_logits(cell[:, 15], facts[:, 2], reduction="none") * (1 + facts[:, 2])
        + 0.5 * F.binary_cross_entropy_with_logits(cell[:, 16], facts[:, 3], reduction="none")
        + 2 * (cell[:, 17] - height).abs() * is_digit
    )
    return losses.mean()


def marks_loss(maps: Tensor, places: Tensor, facts: Tensor) -> Tensor:
    """The point of the map nearest a mark must show it. Those round it may, and no other."""
    has_only_marks = (facts[:, 0] == 0) & (facts[:, 1] == 0) & (facts[:, 3] == 0)
    maps, places = maps[has_only_marks].flatten(2), places[has_only_marks]
    is_there = (places != -1).any(2)
    # The point at 0 sees the pixels round 0.5.
    centres = torch.arange(SIDE // STRIDE) * STRIDE + 0.5
    across = (places[..., 0, None] - centres)[:, :, None, :]
    down = (places[..., 1, None] - centres)[:, :, :, None]
    distance = (across**2 + down**2).flatten(2)
    nearest = F.one_hot(distance.argmin(2), distance.shape[2]).bool() & is_there[..., None]
    near = (distance < (1.1 * STRIDE) ** 2) & is_there[..., None]
    nearest, near = (torch.cat([m, m.any(1, keepdim=True)], 1) for m in (nearest, near))
    dense = F.binary_cross_entropy_with_logits(
        maps, nearest.float(), weight=(nearest | ~near).float(), reduction="sum"
    )
    # The reader takes each map's peak, so the peak must be a true probability.
    peaks = F.binary_cross_entropy_with_logits(maps[:, :9].amax(2), is_there.float(), reduction="sum")
    return (0.15 * dense + 0.3 * peaks) / BATCH


def train(samples: np.ndarray) -> Network:
    network = Network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=STEPS, pct_start=0.1)
    passes = STEPS * BATCH // len(samples) + 1
    order = torch.cat([torch.randperm(len(samples)) for _ in range(passes)]).numpy()
    total = torch.zeros(2)
    for step in range(1, STEPS + 1):
        batch = samples[order[(step - 1) * BATCH : step * BATCH]]
        ink, facts, places = (torch.from_numpy(batch[key].copy()) for key in ("ink", "facts", "marks"))
        cell, maps = network(ink.permute(0, 3, 1, 2).float() / 80)
        losses = torch.stack([cell_loss(cell, facts), marks_loss(maps, places, facts)])
        optimiser.zero_grad(set_to_none=True)
        losses.sum().backward()
        optimiser.step()
        schedule.step()
        total += losses.detach()
        if step % 500 == 0:
            print(f"step {step} of {STEPS}: loss {total[0] / 500:.3f} + {total[1] / 500:.3f}", flush=True)
            total.zero_()
    return network.to(memory_format=torch.contiguous_format).eval()


def main(weights: str) -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)  # Threads would add up in another order each time.
    torch.set_flush_denormal(True)
    network = train(np.frombuffer(sys.stdin.buffer.read(), SAMPLE))
    torch.onnx.export(
        network, torch.zeros(1, 2, SIDE, SIDE), weights, opset_version=11,
        input_names=["ink"], output_names=["cell", "marks"],
        dynamic_axes={name: {0: "cells"} for name in ("ink", "cell", "marks")},
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
