package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ItemEffectsTest {
  @TempDir Path temp;

  private Catalogs potionThatDoes(String type) {
    return Catalogs.game(
        temp,
        "registries/effects.yml",
        "heal: {}\nheat: {}\nrestoreMana: {}",
        "registries/items.yml",
        "potion:\n  use:\n    effects:\n      - plain\n      - type: " + type);
  }

  @ParameterizedTest
  @CsvSource({
    "hael, heal",
    "Heal, heal",
    "restore_mana, restoreMana",
    "modfy, modify",
    "heals, heal"
  })
  void aTypeThatIsOneSlipFromAnotherIsWarnedOf(String typed, String meant) {
    assertThat(potionThatDoes(typed).problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.place()).hasToString("registries/items.yml:5:9");
              assertThat(problem.hint()).startsWith("did you mean \"" + meant + "\"?");
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"heal", "heat", "modify", "teleport", "hurl", "restoreAmmo"})
  void anyOtherTypeNeedsNoRegistration(String type) {
    assertThat(potionThatDoes(type).problems()).isEmpty();
  }
}
