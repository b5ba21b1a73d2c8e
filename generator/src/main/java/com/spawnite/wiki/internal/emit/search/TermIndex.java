package com.spawnite.wiki.internal.emit.search;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every term with its postings, in order, and cut into shards of about one size. */
final class TermIndex {
  /** How many shards a prefix is followed through, which bounds what a first letter loads. */
  private static final int SHARDS_PER_WORD = 3;

  private final List<Shard> shards = new ArrayList<>();
  private final List<String> firstTerms = new ArrayList<>();

  record Shard(List<String> terms, List<Postings> postings) {
    static Shard empty() {
      return new Shard(new ArrayList<>(), new ArrayList<>());
    }
  }

  TermIndex(Corpus corpus) {
    Map<String, Postings> merged = collect(corpus);
    String[] terms = merged.keySet().toArray(new String[0]);
    Arrays.sort(terms);
    long total = 0;
    for (Map.Entry<String, Postings> term : merged.entrySet()) {
      total += term.getKey().length() + term.getValue().size();
    }
    long target = total / corpus.shardCount() + 1;
    long filled = target;
    for (String term : terms) {
      if (filled >= target) {
        shards.add(Shard.empty());
        firstTerms.add(term);
        filled = 0;
      }
      Postings postings = requireNonNull(merged.get(term));
      postings.trim();
      Shard shard = shards.get(shards.size() - 1);
      shard.terms().add(term);
      shard.postings().add(postings);
      filled += term.length() + postings.size();
    }
  }

  private static Map<String, Postings> collect(Corpus corpus) {
    int runs = Math.min(Runtime.getRuntime().availableProcessors(), corpus.chunkCount());
    List<TermCollector> collectors =
        Parallel.map(
            IntStream.range(0, runs).boxed().toList(),
            run -> {
              TermCollector collector = new TermCollector();
              int end = corpus.firstDocument(corpus.chunkCount() * (run + 1) / runs);
              for (int i = corpus.firstDocument(corpus.chunkCount() * run / runs); i < end; i++) {
                collector.add(
                    corpus.documents().get(i), corpus.readAndKeep(i), corpus.firstSection(i));
              }
              return collector;
            });
    Map<String, Postings> merged = new HashMap<>();
    for (TermCollector collector : collectors) {
      collector.forEach(
          (term, postings) -> {
            Postings earlier = merged.putIfAbsent(term, postings);
            if (earlier != null) {
              earlier.addAll(postings);
            }
          });
    }
    return merged;
  }

  /** Returns the first term of each shard that has any. */
  List<String> firstTerms() {
    return firstTerms;
  }

  /** Returns a shard. The files are listed before the terms are known, so the last may be empty. */
  Shard shard(int index) {
    return index < shards.size() ? shards.get(index) : Shard.empty();
  }

  @Nullable Postings postings(String term) {
    Shard shard = shard(shardOf(term));
    int found = Collections.binarySearch(shard.terms(), term);
    return found < 0 ? null : shard.postings().get(found);
  }

  private int shardOf(String term) {
    int found = Collections.binarySearch(firstTerms, term);
    return found >= 0 ? found : Math.max(0, -found - 2);
  }

  void forEachStartingWith(String prefix, BiConsumer<String, Postings> action) {
    int first = shardOf(prefix);
    for (int index = first; index < first + SHARDS_PER_WORD; index++) {
      Shard shard = shard(index);
      for (int i = 0; i < shard.terms().size(); i++) {
        if (shard.terms().get(i).startsWith(prefix)) {
          action.accept(shard.terms().get(i), shard.postings().get(i));
        }
      }
    }
  }
}
