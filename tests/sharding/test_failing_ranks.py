"""Ranks that disagree or fault fail the execution, and leave the devices working."""

import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.errors import JaxRuntimeError
from jax.sharding import PartitionSpec as P

from harness import assert_same
from ranks import everywhere, normal, on_ranks, ring, sharded, total


def assert_still_works(cores):
    x = normal(len(cores), 5)
    assert_same(on_ranks(lambda x: lax.psum(x, "x"), cores, x), [everywhere(total(x), len(cores))])


def only_some_reduce(x):
    return lax.cond(lax.axis_index("x") == 2, lambda: x, lambda: lax.psum(x, "x"))


def combiners_differ(x):
    return lax.cond(lax.axis_index("x") == 2, lambda: lax.pmax(x, "x"), lambda: lax.psum(x, "x"))


def sizes_differ(x):
    return lax.cond(lax.axis_index("x") == 2, lambda: lax.psum(x[1:], "x").sum(), lambda: lax.psum(x, "x").sum())


def branches_differ(x):
    return lax.cond(lax.axis_index("x") == 2, lambda: lax.all_gather(x, "x")[0], lambda: lax.psum(x, "x"))


def trips_differ(x):
    return lax.fori_loop(0, 3 + (lax.axis_index("x") == 1), lambda _, x: lax.ppermute(x, "x", ring(4)), x)


@pytest.mark.parametrize("length", [5, 5000])
@pytest.mark.parametrize(
    ("fn", "message"),
    [
        (only_some_reduce, "rank 0 waits at all_reduce for rank 2, which has finished"),
        (branches_differ, "rank 0 waits at all_reduce for rank 2, which waits at another all_gather"),
        (combiners_differ, "rank 0 waits at all_reduce for rank 2, which waits at another all_reduce"),
        (sizes_differ, "rank 0 waits at all_reduce for rank 2, which waits at another all_reduce"),
        (trips_differ, "rank 1 waits at permute for rank 0, which has finished"),
    ],
)
def test_ranks_that_disagree_fail_the_execution(cores, fn, message, length):
    # JAX 0.7 gives the line in ranks.py that calls fn, and later versions the line in this file.
    with pytest.raises(JaxRuntimeError, match=rf"ranks\.py:\d+.*{message}"):
        on_ranks(fn, cores(4), normal(4, length))
    assert_still_works(cores(4))


@pytest.mark.parametrize("length", [5, 5000])
def test_ranks_in_different_branches_meet_if_they_do_the_same(cores, length):
    def branch(before):
        return lambda x: (lax.psum(before(x), "x"), lax.ppermute(before(x), "x", ring(4)))

    x = normal(4, length)
    got = on_ranks(lambda x: lax.cond(lax.axis_index("x") == 2, branch(jnp.negative), branch(abs), x), cores(4), x)
    sent = np.where(np.arange(4)[:, None] == 2, -x, abs(x))
    assert_same(got, [everywhere(total(sent), 4), np.roll(sent, 1, 0)])


def test_one_rank_that_faults_fails_every_shard(cores):
    unguarded = cores(4, GLIA_GUARDS="off")
    lookup = sharded(lambda table, ids: lax.psum(jnp.take(table, ids, axis=0, mode="fill"), "x"), unguarded, P("x"))
    ids = np.int32([0, 1, 2, 3, 4, 8, 6, 7])  # each rank has 8 rows, and two of the ids
    for rank in range(4):
        with pytest.raises(JaxRuntimeError, match=r"test_failing_ranks\.py:\d+.*NRT_EXEC_OOB.*on rank 2"):
            np.asarray(lookup(normal(32, 16), ids).addressable_shards[rank].data)
    assert_still_works(unguarded)
