package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Date;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

// These are types as a game may write them, not as we would.
@SuppressWarnings({"ArrayRecordComponent", "DoNotCallSuggester"})
class PlainValuesTest {
  private enum Slot {
    HAND,
    FOOT
  }

  private record Item(
      double weight, float chance, Slot slot, Runnable onUse, int[] sizes, Optional<String> note) {}

  static final class Component {
    public int speed = 3;
    public transient int cache = 1;
    public Component next;

    public boolean isZero() {
      return speed == 0;
    }
  }

  static final class Bean {
    private final String name = "a";

    public String getName() {
      return name;
    }

    public boolean isAlive() {
      throw new IllegalStateException();
    }
  }

  private static String plain(Object value) {
    return Json.compact(PlainValues.of(value)).replace('"', '\'');
  }

  @Test
  void readsRecordsBeansAndLambdas() {
    assertThat(plain(new Item(100.0, 0.1f, Slot.HAND, () -> {}, new int[] {1}, Optional.empty())))
        .isEqualTo(
            "{'weight':100,'chance':0.1,'slot':'HAND','onUse':'function','sizes':[1],'note':null}");
    assertThat(plain(new Bean())).isEqualTo("{'name':'a','alive':'(unreadable)'}");
    assertThat(
            plain(
                List.of(
                    Double.NaN,
                    new BigDecimal("1.10"),
                    Duration.ofSeconds(2),
                    String.class,
                    new Object(),
                    'c')))
        .isEqualTo("['NaN',1.10,'PT2S','String','Object','c']");
  }

  @Test
  void cutsACycleAndKeepsASharedValue() {
    Component component = new Component();
    component.next = component;
    assertThat(plain(List.of(component, component)))
        .isEqualTo("[{'speed':3,'next':'(cycle)'},{'speed':3,'next':'(cycle)'}]");
  }

  @Test
  void sortsOnlyWhatHasNoOrderOfItsOwn() {
    assertThat(plain(Map.of("b", Set.of(10, 9, 2), "a", new LinkedHashSet<>(List.of(2, 1)))))
        .isEqualTo("{'a':[2,1],'b':[2,9,10]}");
    assertThat(plain(Collections.unmodifiableMap(Plain.object("b", 1, "a", 2))))
        .isEqualTo("{'b':1,'a':2}");
    assertThat(plain(new EnumMap<>(Map.of(Slot.FOOT, 1, Slot.HAND, 2))))
        .isEqualTo("{'HAND':2,'FOOT':1}");
  }

  @Test
  void refusesAGraphThatUnfoldsWithoutBound() {
    Object graph = 1;
    for (int i = 0; i < 40; i++) {
      graph = List.of(graph, graph);
    }
    Object whole = graph;
    assertThatThrownBy(() -> PlainValues.of(whole))
        .hasMessageContaining("more than 1,000,000 values");
  }

  @Test
  void givesTheSameValuesInEveryRunAndTimeZone() {
    Component slow = new Component();
    slow.speed = 1;
    assertThat(plain(Map.of(new Component(), "b", slow, "a")))
        .isEqualTo(
            "[{'key':{'speed':1,'next':null},'value':'a'},{'key':{'speed':3,'next':null},'value':'b'}]");
    assertThat(plain(List.of(Date.from(Instant.EPOCH), OptionalInt.of(3), OptionalDouble.of(0.5))))
        .isEqualTo("['1970-01-01T00:00:00Z',3,0.5]");
  }

  @Test
  void aLinksValuesAreSortedWhereTheirMapHasNoOrder() {
    EntryId rope = new EntryId("item", "rope");
    Map<String, Object> unordered = Map.of("e", 1, "a", 2, "q", 3, "chance", 4, "most", 5, "z", 6);
    assertThat(new Link(rope, null, unordered).values().keySet())
        .containsExactly("a", "chance", "e", "most", "q", "z");
    assertThat(new Link(rope, null, Plain.object("b", 1, "a", 2)).values().keySet())
        .containsExactly("b", "a");
  }
}
