package com.spawnite.wiki.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EntryTest {
  private static Entry.Builder potion() {
    return Entry.builder("item", "potion").properties(Map.of("price", 3));
  }

  @Test
  void entriesWithEqualFieldsAreEqual() {
    assertThat(potion().build()).isEqualTo(potion().build()).hasSameHashCodeAs(potion().build());
  }

  @Test
  void eachFieldTellsEntriesApart() {
    assertThat(
            List.of(
                Entry.builder("item", "rope").properties(Map.of("price", 3)),
                potion().title("x"),
                potion().description("x"),
                potion().page("x"),
                potion().source("x"),
                potion().image("x"),
                potion().phase("x"),
                potion().parent(new EntryId("item", "bag")),
                potion().properties(Map.of("price", 4)),
                potion().link("stat", "health", null),
                potion().usedBy(List.of("1"))))
        .map(Entry.Builder::build)
        .doesNotContain(potion().build());
  }
}
