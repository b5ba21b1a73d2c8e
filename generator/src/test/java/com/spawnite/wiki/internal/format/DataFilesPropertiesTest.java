package com.spawnite.wiki.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.value.Json;
import java.nio.charset.StandardCharsets;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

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

  /** The contract of every format. */
  @Property(seed = "3", tries = 1500)
  void anyTextGivesValidJsonOrAProblemWithAHintHoweverItIsSaved(@ForAll("texts") String text) {
    for (Format format : Format.values()) {
      String outcome = outcome(format, text.getBytes(UTF_8));
      if (!text.matches("(?s).*[\\r\\x00-\\x08\\x1a\\uFEFF].*")) {
        assertThat(
                outcome(
                    format,
                    ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE)))
            .isEqualTo(outcome);
      }
    }
  }

  private static String outcome(Format format, byte[] bytes) {
    String json;
    try {
      json =
          Json.compact(
              format.reader.read(
                  bytes,
                  new ParseContext("a", ReadOptions.NONE, Limits.DEFAULT, new Problems(), false)));
    } catch (ProblemException e) {
      assertThat(e.problem().hint()).isNotBlank();
      return "refused";
    }
    assertThat(Json.compact(DataFiles.json(json, "a", Limits.DEFAULT))).isEqualTo(json);
    return json;
  }

  @Test
  void aCharacterOfTwoUnitsMayStandAtTheEndOfYamlsBuffer() {
    for (int shift = 0; shift < 2; shift++) {
      String text = "x".repeat(shift) + "😀".repeat(600_000);
      assertThat(outcome(Format.YAML, text.getBytes(UTF_8)).length()).isEqualTo(text.length() + 2);
    }
  }
}
