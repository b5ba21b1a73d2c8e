package com.spawnite.wiki.internal.view.tree;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.graph.Tree;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TreeLayoutTest {
  private static final TreeLayout.Point BOX = new TreeLayout.Point(160, 48);

  /**
   * ELK keeps some nodes in hash sets, so a second layout, of new objects, shows any use of their
   * order.
   */
  @Test
  void anyGraphIsLaidOutTheSameTwiceWithEachBoxInItsBand() {
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      int size = round == 0 ? 160 : 3 + round;
      List<String> bands = round % 2 == 0 ? List.of("a", "b", "c") : List.of("");
      // Links lead both ways and to the item itself.
      List<Tree.Item> items =
          IntStream.range(0, size)
              .mapToObj(
                  i ->
                      new Tree.Item(
                          null,
                          i * bands.size() / size,
                          random
                              .ints(random.nextInt(4), Math.max(0, i - 12), Math.min(size, i + 3))
                              .distinct()
                              .boxed()
                              .toList(),
                          i))
              .toList();
      Tree.Part part = new Tree.Part(bands, items);
      TreeLayout layout = TreeLayout.of(part, BOX);
      assertThat(layout.equals(TreeLayout.of(part, BOX))).as("round %d", round).isTrue();
      assertThat(layout.boxes()).doesNotHaveDuplicates();
      for (int i = 0; i < size; i++) {
        int band = items.get(i).band();
        assertThat(layout.boxes().get(i).x())
            .isBetween(layout.borders().get(band), layout.borders().get(band + 1) - BOX.x());
      }
    }
  }
}
