package com.spawnite.wiki.internal.kind;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.kind.builtin.Registries;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Labels;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.kind.draft.Withheld;
import com.spawnite.wiki.internal.kind.style.KindStyle;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.source.PresetTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the entries of a game and its engines. */
public final class CatalogReader {
  private static final Set<String> UNREAD =
      Set.of(Code.SYNTAX_ERROR.id(), Code.UNREADABLE_FILE.id(), Code.LIMIT_EXCEEDED.id());
  private static final Set<String> DANGLING =
      Set.of(Code.DANGLING_LINK.id(), Code.DANGLING_PARENT.id());

  private static final Set<String> NOT_FOUND =
      Stream.of(Code.MISSING_FILE, Code.MISSING_FIELD, Code.MISSING_IMAGE, Code.UNCLEAR_HIDING)
          .map(Code::id)
          .collect(toSet());

  private final List<SourceReader> readers;
  private final @Nullable World live;

  /**
   * What a build lists entries from.
   *
   * @param sources each after those that it depends on; the one being built is last
   * @param javaKinds each source's kinds in code; a later one replaces an earlier of its name
   * @param liveWorld a running game's world, in place of the snapshot
   * @param dump the text of a running game's dump, in place of the last source's {@code
   *     registries/wiki.json}
   */
  public record Input(
      List<Source> sources,
      Map<Source, List<WikiKind>> javaKinds,
      Map<Source, JavaRegistry.Build> builds,
      @Nullable World liveWorld,
      @Nullable String dump) {}

  /** Reads the data, once for all languages. */
  public CatalogReader(Input input, Problems problems) {
    readers = input.sources().stream().map(source -> new SourceReader(source, input)).toList();
    World running = input.liveWorld();
    live = running == null ? null : CodeKinds.freeze(running, problems);
  }

  /** Reads all that can be read in the first language, and reports the rest. */
  public static Catalog read(Input input, Problems problems) {
    Source primary = input.sources().get(input.sources().size() - 1);
    return new CatalogReader(input, problems)
        .read(primary.settings().languages().first(), problems);
  }

  /** Lists the entries in a language. An engine that lacks it is read in its own. */
  public Catalog read(String language, Problems problems) {
    List<Contribution> parts = new ArrayList<>();
    Map<Source, Problems> problemsBySource = new HashMap<>();
    Registries registries = new Registries();
    Map<String, String> relations = new LinkedHashMap<>();
    Map<String, String> relationLabels = new HashMap<>();
    for (SourceReader reader : readers) {
      LanguageSettings languages = reader.source().settings().languages();
      String own = requireNonNullElse(languages.find(language), languages.first());
      Contribution part = reader.contribution(parts.size() == readers.size() - 1 ? language : own);
      parts.add(part);
      problemsBySource.put(reader.source(), part.problems());
      part.registries()
          .forEach((registry, all) -> all.values().forEach(one -> registries.add(registry, one)));
      relations.putAll(part.labels().relations());
      relationLabels.putAll(part.data().relationLabels());
    }
    Contribution primary = parts.get(parts.size() - 1);
    Labels labels = primary.labels().with(primary.labels().messages().with(relationLabels));
    World world = live == null ? primary.world() : live;

    KindTable kinds = new KindTable(labels.messages(), parts);
    Map<EntryId, Draft> drafts = new Merger(parts).merge(registries, world, live != null);
    List<Listing> listings = parts.stream().flatMap(part -> part.listings().stream()).toList();
    Withholding withholding = new Withholding(listings, drafts);
    Map<String, Withheld> withheld = withholding.apply();
    withholding.stripEngines(primary.source());
    PointerResolver.addStubs(drafts, primary.fromBase());
    ApiKind.link(drafts, relations);
    Set<Source> origins = new HashSet<>();
    Map<String, String> lastTexts = Map.of();
    for (Contribution part : parts) {
      origins.add(part.source());
      lastTexts = EntryTexts.apply(part, origins, drafts);
    }
    if (!primary.source().settings().languages().declared().isEmpty()
        && !primary.problems().hasErrors()) {
      primary.texts().reportMissing();
    }
    if (isPastLimit(drafts.values(), primary.source().settings().limits(), problems)) {
      drafts.clear();
    }
    List<Catalog.Listed> entries =
        Linker.link(drafts, source -> problemsBySource.getOrDefault(source, problems));

    // A file that could not be read may hold any entry, so no link is reported as dangling then.
    boolean isWhole =
        Stream.concat(Stream.of(problems), problemsBySource.values().stream())
            .flatMap(found -> found.sorted().stream())
            .noneMatch(problem -> UNREAD.contains(problem.code()));
    for (Contribution part : parts) {
      for (Problem problem : withoutPresetsMisses(part)) {
        if ((part.source().isEditable() || problem.severity() == Severity.ERROR)
            && (isWhole || !DANGLING.contains(problem.code()))) {
          problems.add(problem);
        }
      }
    }
    return new Catalog(
        kinds.kinds(drafts.values()),
        entries,
        world,
        relations,
        labels,
        primary.texts().used(),
        withheld,
        KindStyle.read(labels, listings, problems),
        primary.bundleFiles(lastTexts, withholding::forBundle));
  }

  /**
   * A preset looks for all that any of its games may have, so what it does not find is no fault,
   * unless it finds nothing at all.
   */
  private static List<Problem> withoutPresetsMisses(Contribution part) {
    List<Problem> all = part.problems().sorted();
    if (!(part.source().files() instanceof PresetTree preset)
        || part.listings().stream().allMatch(listing -> listing.drafts().isEmpty())) {
      return all;
    }
    String file = preset.label(preset.settingsFile());
    return all.stream()
        .filter(it -> !NOT_FOUND.contains(it.code()) || !it.place().file().equals(file))
        .toList();
  }

  private static boolean isPastLimit(Collection<Draft> drafts, Limits limits, Problems problems) {
    if (drafts.size() <= limits.entries()) {
      return false;
    }
    Place place = drafts.stream().skip(limits.entries()).findFirst().orElseThrow().origin().place();
    problems.add(limits.tooManyEntries(place).problem());
    return true;
  }
}
