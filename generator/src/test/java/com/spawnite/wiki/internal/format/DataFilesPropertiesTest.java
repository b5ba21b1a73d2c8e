package com.spawnite.wiki.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.value.Json;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

class DataFilesPropertiesTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "{",
            "}",
            "[",
            "]",
            ",",
            ";",
            ":",
            ": ",
            "\"",
            "'",
            "\n",
            "\t",
            " ",
            "a",
            "1",
            "0",
            ".",
            "-",
            "- ",
            "e9",
            "\\",
            "\\U",
            "\\/",
            "\\x",
            "&a ",
            "*a",
            "<<",
            "? ",
            "!!int ",
            "%",
            "|",
            "<a>",
            "</a>",
            "<",
            "=",
            "#",
            "(",
            ")",
            "é",
            "🔥",
            "---\n",
            "sep=",
            "<!DOCTYPE a",
            "<!--",
            "-->",
            "<?",
            "%YAML 1.1\n")
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "3", tries = 3000)
  void anyTextGivesValidJsonOrAProblemWithAHint(@ForAll("texts") String text) {
    for (String extension : List.of("json", "yml", "toml", "xml", "csv", "tsv", "properties")) {
      String json;
      try {
        json =
            Json.compact(
                DataFiles.parse(
                    text,
                    extension,
                    ReadOptions.NONE,
                    new ParseContext("a", Limits.DEFAULT, new Problems())));
      } catch (ProblemException e) {
        assertThat(e.problem().hint()).isNotBlank();
        continue;
      }
      assertThat(Json.compact(DataFiles.json(json, "a", Limits.DEFAULT))).isEqualTo(json);
    }
  }

  @Property(seed = "3", tries = 3000)
  void yamlIsScannedAsByTheLibrarysOwnReader(@ForAll("texts") String text) {
    assertThat(events(new YamlStringReader(text))).isEqualTo(events(new StreamReader(text)));
  }

  private static List<String> events(StreamReader source) {
    List<String> events = new ArrayList<>();
    try {
      for (Parser parser = new ParserImpl(source, new LoaderOptions());
          !parser.checkEvent(Event.ID.StreamEnd); ) {
        Event event = parser.getEvent();
        events.add(event.getStartMark().getLine() + " " + event);
      }
    } catch (YAMLException | IllegalArgumentException e) {
      events.add("refused");
    }
    return events;
  }
}
