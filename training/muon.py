"""Muon, which needs far fewer pictures than Adam does. PyTorch's own takes no convolutions."""

import torch
from torch import Tensor


def _orthogonal(matrix: Tensor) -> Tensor:
    """Bring the singular values near 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


class Muon:
    """Steps along the momentum of each kernel, equally far in all of its directions."""

    def __init__(self, kernels: list[Tensor]) -> None:
        self.kernels = kernels
        self.momenta = [torch.zeros_like(kernel) for kernel in kernels]

    def step(self, rate: float, decay: float) -> None:
        """Move the kernels, and clear their gradients."""
        for kernel, momentum in zip(self.kernels, self.momenta, strict=True):
            assert kernel.grad is not None
            momentum.lerp_(kernel.grad, 0.07)
            direction = _orthogonal(kernel.grad.lerp(momentum, 0.93).flatten(1))
            kernel.data.mul_(1 - rate * decay).sub_(direction.reshape(kernel.shape), alpha=rate)
            kernel.grad = None
