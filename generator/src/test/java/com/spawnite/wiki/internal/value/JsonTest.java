package com.spawnite.wiki.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonTest {
  @Test
  void keysAndTextAreSafeInAScript() {
    assertThat(Json.compact(Map.of("</", "\"\\\n\t\r\b\f\u001f\u2028\u2029é😀")))
        .isEqualTo("{\"\\u003c/\":\"\\\"\\\\\\n\\t\\r\\b\\f\\u001f\\u2028\\u2029é😀\"}");
  }

  @Test
  void prettyTextIndentsAllButEmptyContainers() {
    Object value = Map.of("a", Arrays.asList(new Numeral("1.10"), null, List.of(), Map.of()));
    assertThat(Json.pretty(value))
        .isEqualTo("{\n  \"a\": [\n    1.10,\n    null,\n    [],\n    {}\n  ]\n}");
  }
}
