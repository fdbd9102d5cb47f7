"""A tile of a tile, whose offset forgets that the inner tile is strided."""

from rewright.rules import Ints, Offsets, Rewrite, Tensor, fits, rule, tile


@rule
def tile_offset_without_stride(
    x: Tensor, o1: Offsets, k1: Ints, t1: Offsets, o2: Offsets, k2: Ints, t2: Offsets
) -> Rewrite:
    return Rewrite(
        tile(tile(x, o1, k1, t1), o2, k2, t2),
        tile(x, o1 + o2, k2, t1 * t2),  # should be o1 + t1 * o2
        when=[fits(x.shape, o1), k2 > 1],
    )
