"""The network as an int8 ONNX graph for one text at a time.

It is written directly in ONNX Runtime's fused operators. A traced graph has to be fused by
pattern matching, which silently stops working when transformers changes its attention code.
"""

from typing import Any

import onnx
import torch
from onnx import TensorProto, helper

from oeqa_bot.core.learning.encoder import first_position
from oeqa_bot.core.learning.example import TAG_HEAD
from oeqa_bot.core.learning.network import Network
from oeqa_bot.core.learning.onnx_writer import RUNTIME, OnnxWriter, quantise
from oeqa_bot.core.learning.tokeniser import MAX_TOKENS


@torch.no_grad()
def onnx_graph(network: Network, temperatures: dict[str, float]) -> onnx.ModelProto:
    """Takes `ids`, and gives probabilities under the name of each head."""
    writer = OnnxWriter()
    states = _embeddings(writer, network)
    for layer in network.encoder.encoder.layer:
        attended = _attention(writer, states, layer.attention.self)
        states = _add_and_normalise(writer, attended, states, layer.attention.output)
        dense = layer.intermediate.dense
        wide = writer.linear(states, dense.merged(), dense.base.bias)
        wide = writer.node("Gelu", wide, domain=RUNTIME)
        states = _add_and_normalise(writer, wide, states, layer.output)

    features = [_convolution(writer, states, layer) for layer in network.text_cnn]
    joined = writer.node("Concat", *features, axis=2)
    pooled = writer.node("ReduceMax", joined, axes=[1], keepdims=0)
    tokens = _convolution(writer, states, network.tagger)
    for head, layer in network.heads.items():
        temperature = temperatures.get(head, 1.0)
        source = tokens if head == TAG_HEAD else pooled
        logits = writer.node("MatMul", source, layer.get_parameter("weight").T / temperature)
        logits = writer.node("Add", logits, layer.get_parameter("bias") / temperature)
        writer.output(head, writer.node("Softmax", logits, axis=-1))
    return writer.model(helper.make_tensor_value_info("ids", TensorProto.INT64, [1, "length"]))


def _embeddings(writer: OnnxWriter, network: Network) -> str:
    table, scales = quantise(torch.cat([network.words.weight, network.masks]), dim=1, largest=127)
    words = writer.node("Cast", writer.node("Gather", table, "ids"), to=TensorProto.FLOAT)
    words = writer.node("Mul", words, writer.node("Gather", scales.unsqueeze(1), "ids"))

    embeddings, first = network.encoder.embeddings, first_position(network.encoder.config)
    positions = embeddings.position_embeddings.weight[first : first + MAX_TOKENS]
    positions = positions + embeddings.token_type_embeddings.weight[0]
    length = writer.node("Shape", "ids", start=1)
    used = writer.node("Slice", positions[None], torch.tensor([0]), length, torch.tensor([1]))
    return _normalised_sum(writer, words, used, embeddings.LayerNorm)


def _attention(writer: OnnxWriter, states: str, attention: Any) -> str:
    parts = (attention.query, attention.key, attention.value)
    weights, scales = quantise(torch.cat([part.merged() for part in parts], dim=1), dim=0)
    bias = torch.cat([part.base.bias for part in parts])
    numbers, scale, zero = writer.node_with_outputs(3, "DynamicQuantizeLinear", states)
    inputs = (numbers, weights, bias, scale, scales, "", zero)
    heads = attention.num_attention_heads
    return writer.node("QAttention", *inputs, num_heads=heads, domain=RUNTIME)


def _add_and_normalise(writer: OnnxWriter, states: str, residual: str, block: Any) -> str:
    change = writer.linear(states, block.dense.merged(), block.dense.base.bias)
    return _normalised_sum(writer, change, residual, block.LayerNorm)


def _normalised_sum(writer: OnnxWriter, left: str, right: str, norm: Any) -> str:
    inputs = (left, right, norm.weight, norm.bias)
    return writer.node("SkipLayerNormalization", *inputs, epsilon=norm.eps, domain=RUNTIME)


def _convolution(writer: OnnxWriter, states: str, layer: Any) -> str:
    before, after = layer.padding
    padded = writer.node("Pad", states, torch.tensor([0, before, 0, 0, after, 0]))
    shifted = []
    for at in range(layer.width):
        end = at + 1 - layer.width or MAX_TOKENS + layer.width
        bounds = (torch.tensor([at]), torch.tensor([end]), torch.tensor([1]))
        shifted.append(writer.node("Slice", padded, *bounds))
    windows = writer.node("Concat", *shifted, axis=2)
    return writer.node("Relu", writer.linear(windows, layer.linear.weight.T, layer.linear.bias))
