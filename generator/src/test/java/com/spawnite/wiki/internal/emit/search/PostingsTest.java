package com.spawnite.wiki.internal.emit.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class PostingsTest {
  /** This is why the index has the same bytes with any number of threads. */
  @Property(seed = "4", tries = 200)
  void joiningTwoRunsEqualsWritingOne(
      @ForAll @Size(min = 2, max = 40) Set<@IntRange(max = 5_000_000) Integer> numbers,
      @ForAll @IntRange(max = 100) int cut) {
    List<Integer> sections = numbers.stream().sorted().toList();
    int split = 1 + cut % (sections.size() - 1);
    Postings joined = of(sections.subList(0, split));
    joined.addAll(of(sections.subList(split, sections.size())));

    assertThat(joined.encoded()).isEqualTo(of(sections).encoded());
    List<Integer> read = new ArrayList<>();
    joined.forEach(
        (section, weight) -> {
          assertThat(weight).isEqualTo(section % 60);
          read.add(section);
        });
    assertThat(read).isEqualTo(sections);
  }

  private static Postings of(List<Integer> sections) {
    Postings postings = new Postings();
    sections.forEach(section -> postings.add(section, section % 60));
    return postings;
  }
}
