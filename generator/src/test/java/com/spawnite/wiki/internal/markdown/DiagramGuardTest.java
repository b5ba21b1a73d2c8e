package com.spawnite.wiki.internal.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.problem.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagramGuardTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "stateDiagram-v2\nclassDef x }*{ display: none }",
        "stateDiagram-v2\nclassDef x fill:red</style></svg><h1>hi</h1>",
        "flowchart LR\nA; style A fill:url(https://example.com/a)",
        "flowchart LR\nA-->B\nlinkStyle 0 stroke:red;} body{color:red",
        "%%{init: {'themeVariables': {'lineColor': 'red} & + *{x:y'}}}%%\ngraph LR",
        "---\nconfig:\n  xyChart:\n    width: 1e9\n---\nxychart",
        "architecture-beta\ngroup __proto__(cloud)[A]",
        "gantt\nexcludes weekends monday,tuesday\nexcludes wednesday thursday friday\nA :a, 2024-01-01, 1d",
        "gantt\ndateFormat YYYY-MM-DD\nexcludes weekends\nA :a, 2024-01-01, 99999y",
        "gantt\ndateFormat YYYY-MM-DD\nexcludes weekends\nA :a, 0001-01-01, 9999-01-01",
        "gantt\ndateFormat HH\nexcludes 00\nA :a, 00, 1d",
        "xychart\n  x-axis 1 --> 1.0\n  line [1, 2]",
        "xychart-beta\n  x-axis \"t\" 10000000000000000 --> 10000000000000002\n  line [1, 2, 3, 4]",
        "radar-beta\naxis a, b\nticks 999999999",
        "block-beta\nspace:999999999"
      })
  void refusesWhatCouldChangeOrHangThePage(String source) {
    Page page = Pages.md("```mermaid\n" + source + "\n```");
    assertThat(page.hasDiagram()).isFalse();
    assertThat(page.problems()).extracting(Problem::code).containsExactly("unsafe-diagram");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "flowchart LR\nA[Pick a style now] --> B{ok}\nclassDef hot fill:#f96,stroke-width:2px;\nstyle A fill:rgb(1,2,3)",
        "%%{init: {'flowchart': {'curve': 'basis'}, 'themeVariables': {'lineColor': '#123456'}}}%%\ngraph LR",
        "gantt\ndateFormat YYYY-MM-DD\nexcludes weekends, 2024-01-03\nA :a, 2024-01-01, 30d",
        "xychart\n  x-axis 0 --> 10\n  line [1, 2]"
      })
  void drawsOrdinaryDiagrams(String source) {
    assertThat(DiagramGuard.fault(source)).isNull();
  }
}
