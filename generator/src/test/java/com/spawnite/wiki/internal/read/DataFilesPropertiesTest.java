package com.spawnite.wiki.internal.read;

import com.spawnite.wiki.internal.base.Json;
import com.spawnite.wiki.internal.base.Limits;
import java.util.List;
import com.spawnite.wiki.internal.base.ProblemException;
import com.spawnite.wiki.internal.base.Problems;
import static org.assertj.core.api.Assertions.assertThat;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DataFilesPropertiesTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "{", "}", "[", "]", ",", ";", ":", ": ", "\"", "'", "\n", "\t", " ", "a", "1", "0", ".", "-", "- ", "e9", "\\", "\\U", "\\x",
            "&a ", "*a", "<<", "? ", "!!int ", "%", "|", "<a>", "</a>", "<", "=", "#", "(", ")", "é", "🔥", "---\n", "sep=")
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "3", tries = 3000)
  void anyTextGivesValidJsonOrAProblemWithAHint(@ForAll("texts") String text) {
    for (String extension : List.of("json", "yml", "toml", "xml", "csv", "tsv")) {
      String json;
      try {
        json = Json.compact(DataFiles.parse(text, extension, new Reading("a", Limits.DEFAULT, new Problems())));
      } catch (ProblemException e) {
        assertThat(e.problem().hint()).isNotBlank();
        continue;
      }
      assertThat(Json.compact(DataFiles.json(json, "a", Limits.DEFAULT))).isEqualTo(json);
    }
  }
}
