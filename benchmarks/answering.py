"""Time whole answers, logged, against one torch pass of bert-base-chinese in the same run.

    python benchmarks/answering.py REGISTER.csv...

Each register needs the columns of the made-up one. Every question is about a project drawn at
random and is asked once, so no cache has seen it.
"""

import csv
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from oeqa_bot import wiring
from oeqa_bot.core.conversation.message import terminal_message
from oeqa_bot.core.ingest.importer import import_file
from oeqa_bot.settings import Settings

QUESTIONS = 200
FACTS = (
    "{name}的用海面积是多少？",
    "请问{name}的海域使用权人是哪家单位",
    "{name}采用了什么用海方式",
    "帮我查一下{name}什么时候到期，谢谢",
    "Where is {name} located?",
    "How was the right to {name} granted?",
)
SETS = (
    "{county}有哪些项目",
    "{province}面积超过{area}公顷的项目有多少个",
    "{province}{type}的总面积是多少亩",
    "{province}面积最大的五个项目",
    "{holder}有哪些项目",
    "{province}各用海方式有多少个项目",
)
KINDS = {
    "one fact": FACTS,
    "one fact, shortened name": tuple(text.replace("{name}", "{short}") for text in FACTS),
    "list, total or ranking": SETS,
}


def milliseconds(work: Callable[[str], object], texts: Iterable[str]) -> list[float]:
    times = []
    for text in texts:
        start = time.perf_counter()
        work(text)
        times.append((time.perf_counter() - start) * 1000)
    return times


def questions(rows: list[dict[str, str]], wordings: tuple[str, ...]) -> list[str]:
    chance = random.Random(wordings[0])

    def about(row: dict[str, str]) -> str:
        name, place = row["用海项目名称"], row["项目位置"]
        return chance.choice(wordings).format(
            name=name,
            short=name[:-2].replace("海上", ""),
            province=place[:2],
            county=place[-3:],
            area=chance.randint(5, 500),
            type=row["用海类型A"],
            holder=row["海域使用权人"],
        )

    return [about(row) for row in chance.choices(rows, k=QUESTIONS)]


def bert_pass(texts: list[str]) -> float:
    import torch
    from transformers import AutoModel, AutoTokenizer

    name = "google-bert/bert-base-chinese"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
    with torch.inference_mode():
        times = milliseconds(lambda text: model(**tokenizer(text, return_tensors="pt")), texts)
    return statistics.median(times)


def command_seconds(home: Path, question: str) -> float:
    start = time.perf_counter()
    command = ["env", f"OEQA_HOME={home}", sys.executable, "-m", "oeqa_bot", "ask", question]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def measure(register: Path, home: Path) -> None:
    with register.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    settings = Settings(home=home)
    import_file(wiring.store(settings), register)
    with wiring.bot(settings) as bot:
        times = {
            kind: milliseconds(
                lambda text: bot.reply_to(terminal_message(text, text)), questions(rows, wordings)
            )
            for kind, wordings in KINDS.items()
        }
    facts = questions(rows, FACTS)
    start, bert = command_seconds(home, facts[0]), bert_pass(facts[:40])
    print(f"{register.name}: BERT pass {bert:.0f} ms; one `oeqa ask` {start:.1f} s")
    for kind, found in times.items():
        median, slow = statistics.median(found), statistics.quantiles(found, n=20)[-1]
        print(f"  {kind:26} median {median:5.1f} ms ({bert / median:.1f}x), 95% {slow:5.1f} ms")


if __name__ == "__main__":
    for path in sys.argv[1:] or sys.exit(__doc__):
        with TemporaryDirectory() as folder:
            measure(Path(path), Path(folder))
