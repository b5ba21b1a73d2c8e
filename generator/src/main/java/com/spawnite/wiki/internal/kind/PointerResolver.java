package com.spawnite.wiki.internal.kind;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entries that a pointer means, and reports those that mean none: once for each cause.
 */
final class PointerResolver {
  private final Map<EntryId, Draft> drafts;
  private final Map<List<String>, Map<String, List<EntryId>>> indexes = new HashMap<>();
  private final Map<List<@Nullable Object>, List<Miss>> misses = new LinkedHashMap<>();

  private record Miss(Draft from, Pointer pointer, boolean isParent) {
    List<@Nullable Object> cause() {
      Source source = from.origin().source();
      return Arrays.asList(
          source, from.id().kind(), isParent, pointer.kinds(), pointer.by(), pointer.relation());
    }
  }

  PointerResolver(Map<EntryId, Draft> drafts) {
    this.drafts = drafts;
  }

  /** Adds a stub for each target that is no entry, where its link asks for one. */
  static void addStubs(Map<EntryId, Draft> drafts, UnaryOperator<Entry> describe) {
    PointerResolver resolver = new PointerResolver(drafts);
    Map<EntryId, Draft> stubs = new LinkedHashMap<>();
    for (Draft draft : drafts.values()) {
      for (Pointer pointer : draft.pointers()) {
        if (pointer.missing() == Pointer.Missing.STUB && resolver.find(pointer).isEmpty()) {
          stubs.computeIfAbsent(pointer.target(), id -> Draft.stub(id, draft));
        }
      }
    }
    stubs.forEach((id, stub) -> drafts.putIfAbsent(id, stub.with(describe.apply(stub.entry()))));
  }

  /** Looks through the kinds in order. A stub is taken only where no kind has a real entry. */
  List<EntryId> find(Pointer pointer) {
    String by = pointer.by();
    List<EntryId> stub = List.of();
    for (String kind : pointer.kinds()) {
      Draft named = drafts.get(new EntryId(kind, pointer.value()));
      List<EntryId> own =
          named == null || named.origin().isStub() ? List.of() : List.of(named.id());
      List<EntryId> found =
          by == null ? own : index(kind, by).getOrDefault(pointer.value(), List.of());
      if (!found.isEmpty()) {
        return found;
      }
      if (named != null && named.origin().isStub() && stub.isEmpty()) {
        stub = List.of(named.id());
      }
    }
    return stub;
  }

  List<EntryId> of(Pointer pointer, Draft from, boolean isParent) {
    List<EntryId> found = find(pointer);
    if (found.isEmpty() && pointer.missing() != Pointer.Missing.IGNORE) {
      Miss miss = new Miss(from, pointer, isParent);
      misses.computeIfAbsent(miss.cause(), key -> new ArrayList<>()).add(miss);
    }
    return found;
  }

  private Map<String, List<EntryId>> index(String kind, String by) {
    return indexes.computeIfAbsent(
        List.of(kind, by),
        key -> {
          DataPath path = new DataPath(by);
          Map<String, List<EntryId>> index = new HashMap<>();
          for (Draft draft : drafts.values()) {
            if (draft.id().kind().equals(kind) && !draft.origin().isStub()) {
              for (String value : valuesAt(path, by, draft)) {
                index.computeIfAbsent(value, absent -> new ArrayList<>(1)).add(draft.id());
              }
            }
          }
          return index;
        });
  }

  private static List<String> valuesAt(DataPath path, String by, Draft draft) {
    List<String> values = new ArrayList<>(1);
    for (Object record : Arrays.asList(draft.hidden(), draft.entry().properties())) {
      if (values.isEmpty()) {
        for (DataPath.Hit hit : path.scalars(DataNode.quiet(record))) {
          String text = Values.text(hit.datum().value());
          if (text != null) {
            values.add(text);
          }
        }
      }
    }
    return values.isEmpty() && by.equals("name") ? List.of(draft.id().name()) : values;
  }

  void reportMisses(Function<Source, Problems> problems) {
    if (misses.isEmpty()) {
      return;
    }
    Map<String, List<String>> names =
        drafts.keySet().stream()
            .collect(groupingBy(EntryId::kind, mapping(EntryId::name, toList())));
    Map<String, Nearest> nearest = new HashMap<>();
    for (List<Miss> alike : misses.values()) {
      Miss miss = alike.get(0);
      Pointer pointer = miss.pointer;
      String kind = pointer.kind();
      String by = pointer.by();
      String hint = "add that " + kind + ", or correct the value";
      if (!names.containsKey(kind)) {
        hint = new Nearest(names.keySet()).hint(kind, "no entry has the kind \"" + kind + "\"");
      } else if (by == null && index(kind, "id").containsKey(pointer.value())) {
        hint =
            "that is the id of a %s, not its name; write by: id, or name the kind by its id"
                .formatted(kind);
      } else if (by == null) {
        List<String> known = names.get(kind);
        hint = nearest.computeIfAbsent(kind, key -> new Nearest(known)).hint(pointer.value(), hint);
      } else if (index(kind, by).isEmpty()) {
        hint = "no " + kind + " has \"" + by + "\"; correct by in wiki.yml";
      } else {
        hint += ", or list it under ignore";
      }
      Code code = miss.isParent ? Code.DANGLING_PARENT : Code.DANGLING_LINK;
      Origin from = miss.from.origin();
      problems.apply(from.source()).add(code, from.place(), describe(miss, alike.size()), hint);
    }
  }

  private static String describe(Miss miss, int count) {
    Pointer pointer = miss.pointer;
    String noun = miss.isParent ? "parent" : "link";
    String value = pointer.value();
    String target =
        pointer.by() == null
            ? pointer.kinds().stream().map(kind -> kind + ":" + value).collect(joining(" or "))
            : "the %s whose %s is \"%s\""
                .formatted(String.join(" or ", pointer.kinds()), pointer.by(), value);
    String verb = miss.isParent ? " has as its parent " : " links to ";
    String dropped =
        count == 1 ? "the " + noun + " is" : Words.count(count, noun) + " like this are";
    return miss.from.id() + verb + target + ", which is no entry; " + dropped + " dropped";
  }

  /** Must be called when drafts were removed. */
  void forget() {
    indexes.clear();
  }
}
