"""Writes a network as ONNX, with a byte for each weight."""

import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from networks import Finder, Reader, evened


class _Whole(nn.Module):
    """A network from RGB values between 0 and 1 to its one output."""

    def __init__(self, network: Finder | Reader) -> None:
        super().__init__()
        self.network = network

    def forward(self, picture: Tensor) -> Tensor:
        outputs: dict[str, Tensor] = self.network(evened(picture, self.network.REACH))
        return outputs.get("answers", outputs["heat"].sigmoid())


def _quantise(graph: onnx.GraphProto) -> None:
    for kernel in [tensor for tensor in graph.initializer if len(tensor.dims) == 4]:
        name, weights = kernel.name, numpy_helper.to_array(kernel)
        scales = np.abs(weights).max(axis=(1, 2, 3)) / 127 + np.float32(1e-12)
        steps = np.round(weights / scales[:, None, None, None]).astype(np.int8)
        parts = [f"{name}.steps", f"{name}.scales"]
        kernel.CopyFrom(numpy_helper.from_array(steps, parts[0]))
        graph.initializer.append(numpy_helper.from_array(scales, parts[1]))
        graph.node.insert(0, helper.make_node("DequantizeLinear", parts, [name], axis=0))


def export(network: Finder | Reader, file: Path) -> None:
    """Write a network that takes pictures of any size."""
    written = io.BytesIO()
    torch.onnx.export(
        _Whole(network).eval(),
        (torch.rand(1, 3, 256, 256),),
        written,  # type: ignore[arg-type, unused-ignore]
        input_names=["picture"],
        output_names=["output"],
        dynamic_axes={"picture": {2: "height", 3: "width"}, "output": {2: "rows", 3: "columns"}},
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load_from_string(written.getvalue())
    _quantise(model.graph)
    draft = file.with_suffix(".part")
    draft.write_bytes(model.SerializeToString())
    draft.replace(file)
