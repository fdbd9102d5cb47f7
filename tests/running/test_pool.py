import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from rewright.ir.errors import InputError, UnsupportedError
from rewright.verify.results import Result, Verdict
from rewright.verify.running import pool
from rewright.verify.running.files import FolderNames, write_file
from rewright.verify.running.runner import Runner
from rewright.verify.running.tasks import Task
from support.commands import HEADER, write


def task(name, work=lambda: None):
    def decide():
        work()
        return Result(name, Verdict.PROVED, facts={"process": os.getpid()})

    return Task(Result(name, Verdict.UNKNOWN), decide)


def raising(error):
    def work():
        raise error

    return work


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_task_that_goes_wrong_costs_only_its_own_verdict(jobs, monkeypatch):
    monkeypatch.setattr(pool, "_MOST_GRACE", 0)
    troubles = [
        (lambda: time.sleep(600), "unknown", "out of time"),
        (lambda: os.kill(os.getpid(), signal.SIGKILL), "unknown", "its process crashed (Killed"),
        (lambda: os._exit(5), "unknown", "its process crashed (exit code 5)"),
        (raising(KeyError("k")), "unknown", "internal error at test_pool.py:"),
        (raising(UnsupportedError("the op x")), "unsupported", "the op x"),
    ]
    tasks = [one for work, _, _ in troubles for one in (task("bad", work), task("good"))]
    results = Runner(jobs=jobs, timeout=1.5).run(tasks)
    assert [result.verdict for result in results[1::2]] == ["proved"] * len(troubles)
    for result, (_, verdict, reason) in zip(results[::2], troubles, strict=True):
        assert result.verdict == verdict and result.reason.startswith(reason)


def test_results_keep_their_order_when_the_first_ends_last():
    last_has_run = multiprocessing.get_context("fork").Event()
    tasks = [task("0", last_has_run.wait), *map(task, "12345"), task("6", last_has_run.set)]
    seen = []
    results = Runner(jobs=2, progress=lambda progress: seen.extend(progress.results)).run(tasks)
    assert seen == results and [result.name for result in results] == list("0123456")
    assert len({result.facts["process"] for result in results}) == 2


def test_bad_input_ends_the_run_and_its_workers():
    workers = multiprocessing.get_context("fork").SimpleQueue()

    def stuck():
        workers.put(os.getpid())
        time.sleep(600)

    def bad():
        raise InputError(str(workers.get()))

    with pytest.raises(InputError) as raised:
        Runner(jobs=2).run([task("a", bad), task("b", stuck)])
    with pytest.raises(ProcessLookupError):
        os.kill(int(raised.value.message), 0)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_stops_the_workers_and_writes_nothing(number):
    stuck = "import os, time\n@rule\ndef stuck(x: Tensor):\n    print(os.getpid(), flush=True)\n    time.sleep(600)\n"
    write({"r.py": HEADER + stuck})
    command = [sys.executable, "-m", "rewright.verify.cli", "prove", "r.py", "--junit", "r.xml", "--no-cache"]
    # A suite that a shell starts in the background inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        worker = int(process.stderr.readline())
        process.send_signal(number)
        assert process.communicate(timeout=30)[1] == "interrupted\n"
    assert process.returncode == 130 and os.listdir() == ["r.py"]
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_a_failed_write_leaves_the_old_file_and_no_other(monkeypatch):
    write_file("out", "old")
    monkeypatch.setattr(Path, "replace", lambda *_: raising(KeyboardInterrupt())())
    with pytest.raises(KeyboardInterrupt):
        write_file("out", "new")
    assert os.listdir() == ["out"] and Path("out").read_text() == "old"


def test_folder_names_are_plain_and_distinct():
    names = FolderNames()
    given = ["a", "A", "a-2", "..", "../up", "/root", "sed 's/a/b/'", "x" * 999]
    expected = ["a", "A-2", "a-2-2", "result", "_up", "_root", "sed_s_a_b_", "x" * 200]
    assert [names.within("out", name) for name in given] == [Path("out", name) for name in expected]
