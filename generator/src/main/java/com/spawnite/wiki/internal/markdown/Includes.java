package com.spawnite.wiki.internal.markdown;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.markdown.block.BlockGrammar;
import com.spawnite.wiki.internal.markdown.block.Directive;
import com.spawnite.wiki.internal.markdown.block.Fence;
import com.spawnite.wiki.internal.markdown.block.RawHtml;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.vladsch.flexmark.ast.IndentedCodeBlock;
import com.vladsch.flexmark.util.ast.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Puts files in the place of a page's {@code ::include[path]{region=name}} and MkDocs' {@code
 * --8<-- "path"}. The page is then parsed as if it had been written so, and its outline, its twin
 * and the search all have the included text.
 */
final class Includes {
  private static final String SCISSORS = "-8<-";
  private static final int MOST_FILES = 1000;
  private static final int DEEPEST = 16;
  private static final int LONGEST_HEAD = 500;
  private static final Pattern DIRECTIVE =
      Pattern.compile("::include *+\\[([^\\]]++)] *+(?:\\{(.*)})?");
  private static final Pattern SNIPPET =
      Pattern.compile(
          "(?m)^[ \\t>]*+(-++8<-++(?: ++[\"']([^\"'\\n]++)[\"']|\\n((?:(?![ \\t>]*+-++8<-)[^\\n]*+\\n){1,100}+)[ \\t>]*+-++8<-++))[ \\t]*+$");
  private static final Pattern ESCAPED = Pattern.compile("(?m)^([ \\t>]*+);(?=;*+-++8<-)");

  private final @Nullable FileTree files;
  private final IncludedFiles included;
  private final Function<String, PageSource> sources;
  private final BlockGrammar grammar;
  private final Predicate<Page.Included> isWithheld;
  private final List<Page.Included> sought = new ArrayList<>();
  private final Deque<SourcePath> open = new ArrayDeque<>();
  private final List<Problem> problems = new ArrayList<>();

  /** For each line that starts or follows an inclusion, the file's line; negative inside one. */
  private final NavigableMap<Integer, Integer> lines = new TreeMap<>(Map.of(1, 1));

  private final long mostBytes;
  private long bytesLeft;
  private int count;

  /** The text to replace, and the files to put there. {@code inCode} says that a fence holds it. */
  private record Use(int end, List<Wanted> wanted, boolean inCode) {}

  private record Wanted(String path, Map<String, String> options) {}

  /**
   * Prepares for one page.
   *
   * @param files null where the text is no file's, and so may include none
   */
  Includes(
      @Nullable FileTree files,
      IncludedFiles included,
      Function<String, PageSource> sources,
      BlockGrammar grammar,
      Limits limits,
      Predicate<Page.Included> isWithheld) {
    this.isWithheld = isWithheld;
    this.files = files;
    this.included = included;
    this.sources = sources;
    this.grammar = grammar;
    this.mostBytes = (long) limits.pageMegabytes() << 20;
    this.bytesLeft = mostBytes;
  }

  static boolean mayBeIn(String text) {
    return text.contains("::include") || text.contains(SCISSORS);
  }

  List<Page.Included> sought() {
    return List.copyOf(sought);
  }

  /** Returns the page with all included. What is wrong in included text points at its line. */
  PageSource expand(String text, int bodyStart, SourcePath path) {
    PageSource page =
        sources.apply(ESCAPED.matcher(expand(text, bodyStart, path, null)).replaceAll("$1"));
    page.problems().addAll(problems);
    page.mapLines(
        line -> {
          Map.Entry<Integer, Integer> from = lines.floorEntry(line);
          return from.getValue() < 0 ? -from.getValue() : from.getValue() + line - from.getKey();
        });
    return page;
  }

  private String expand(String text, int bodyStart, SourcePath path, @Nullable Place outer) {
    PageSource page = sources.apply(text);
    StringBuilder out = new StringBuilder();
    int copied = 0;
    int added = 0;
    open.push(path);
    for (Map.Entry<Integer, Use> found : find(page, bodyStart, outer).entrySet()) {
      int start = found.getKey();
      Use use = found.getValue();
      Place place = outer == null ? page.place(start) : outer;
      List<@Nullable String> parts = new ArrayList<>();
      use.wanted.forEach(wanted -> parts.add(read(wanted, use.inCode, place)));
      if (start < copied || parts.contains(null)) {
        continue;
      }
      // Each line stays inside the list item or the quote that holds the first.
      String margin =
          text.substring(text.lastIndexOf('\n', start) + 1, start).replaceAll("[^>\\t]", " ");
      String inserted = String.join(use.inCode ? "\n" : "\n\n", parts).replace("\n", "\n" + margin);
      out.append(text, copied, start).append(inserted);
      copied = use.end;
      if (outer == null) {
        int next = page.place(use.end).line() + 1;
        lines.put(place.line() + added, -place.line());
        added += (int) inserted.chars().filter(c -> c == '\n').count() + 1 - (next - place.line());
        lines.put(next + added, next);
      }
    }
    open.pop();
    return out.append(text, copied, text.length()).toString();
  }

  private NavigableMap<Integer, Use> find(PageSource page, int bodyStart, @Nullable Place outer) {
    NavigableMap<Integer, Use> uses = new TreeMap<>();
    BitSet code = new BitSet();
    BitSet hidden = new BitSet();
    List<Directive> directives = new ArrayList<>();
    walk(grammar.parse(page, bodyStart).first(), directives, code, hidden);
    page.hidden().forEach(range -> hidden.set(range.start(), range.end()));
    page.problems().clear();
    for (Directive directive : directives) {
      Range written = directive.text().origin(0, directive.text().text().length());
      Matcher parts = DIRECTIVE.matcher(directive.text().text());
      if (parts.matches()) {
        String braces = requireNonNullElse(parts.group(2), "");
        Map<String, String> options =
            Directives.options(braces, Directives.INCLUDE, written.start(), page);
        Wanted wanted = new Wanted(parts.group(1).strip(), options);
        uses.put(written.start(), new Use(written.end(), List.of(wanted), false));
      } else {
        Directives.reportUnread(Directives.INCLUDE, written.start(), page);
      }
    }
    page.problems()
        .forEach(it -> fail(outer == null ? it.place() : outer, it.message(), it.hint()));
    // MkDocs includes inside a fence too, which is how its authors show code.
    for (Matcher snippet = SNIPPET.matcher(page.text()); files != null && snippet.find(); ) {
      int start = snippet.start(1);
      if (!hidden.get(start)) {
        String names = snippet.group(2) != null ? snippet.group(2) : snippet.group(3);
        List<Wanted> wanted =
            names
                .lines()
                .map(name -> name.replaceFirst("^[ \\t>]++", "").strip())
                .filter(name -> !name.isEmpty() && !name.startsWith(";"))
                .map(Includes::snippet)
                .toList();
        uses.put(start, new Use(snippet.end(1), wanted, code.get(start)));
      }
    }
    return uses;
  }

  /** Reads MkDocs' {@code path:region} and {@code path:3:9}. */
  private static Wanted snippet(String written) {
    int colon = written.indexOf(':');
    if (colon < 0 || written.contains("://")) {
      return new Wanted(written, Map.of());
    }
    String part = written.substring(colon + 1);
    return new Wanted(
        written.substring(0, colon),
        part.matches("[\\d:,]++")
            ? Map.of("lines", part.matches("\\d++") ? part + ":" : part)
            : Map.of("region", part));
  }

  private static void walk(
      @Nullable Node first, List<Directive> found, BitSet code, BitSet hidden) {
    for (Node block = first; block != null; block = block.getNext()) {
      if (block instanceof Directive directive && directive.syntax.equals(Directives.INCLUDE)) {
        found.add(directive);
      } else if (block instanceof Fence fence) {
        code.set(fence.start(), fence.end());
      } else if (block instanceof IndentedCodeBlock) {
        code.set(block.getStartOffset(), block.getEndOffset());
      } else if (block instanceof RawHtml html && html.text().text().strip().startsWith("<!--")) {
        hidden.set(html.getStartOffset(), html.end());
      }
      walk(block.getFirstChild(), found, code, hidden);
    }
  }

  /** Returns the Markdown that stands for a file, or reports why there is none. */
  private @Nullable String read(Wanted wanted, boolean inCode, Place place) {
    if (files == null) {
      return fail(
          place, "only a page's own file can include another", "move this text into a page");
    }
    FileTree.Item item = locate(wanted.path, files, place);
    if (item == null) {
      return null;
    }
    SourcePath path = item.path();
    if (item.size() > mostBytes || bytesLeft < 0) {
      return tooLarge(place);
    }
    if (++count > MOST_FILES || open.size() > DEEPEST) {
      String bound =
          "a page includes at most " + MOST_FILES + " files, nested " + DEEPEST + " deep";
      return fail(place, bound, "split the page");
    }
    Excerpts file;
    try {
      file = included.read(files, item);
    } catch (ProblemException e) {
      problems.add(e.problem());
      return null;
    }
    if (!file.isText()) {
      return fail(place, path + " is not text", "link to it, or show it as an image");
    }
    String part = cut(file, path, wanted.options, place);
    boolean isWhole = !wanted.options.containsKey("region") && !wanted.options.containsKey("lines");
    Page.Included use =
        new Page.Included(
            path, path.isMarkdown() ? frontMatterOf(file) : FrontMatter.NONE, isWhole, place);
    // A withheld file is noted without its name, since the page must still be read anew each time.
    boolean isHidden = isWithheld.test(use);
    sought.add(isHidden ? new Page.Included(SourcePath.ROOT, FrontMatter.NONE, false, place) : use);
    if (isHidden) {
      return "";
    }
    bytesLeft -= part == null ? 0 : part.length();
    if (bytesLeft < 0) {
      return tooLarge(place);
    }
    if (part == null || inCode) {
      return part;
    }
    if (!path.isMarkdown() || wanted.options.containsKey("lang")) {
      String title = wanted.options.getOrDefault("title", path.fileName()).replaceAll("[\"`]", "'");
      String language =
          wanted.options.getOrDefault("lang", path.extension()).replaceAll("[^\\w+#-]", "");
      return MarkdownText.fence(language + " title=\"" + title + "\"", part);
    }
    if (open.contains(path)) {
      return fail(place, path + " includes itself", "remove one of the includes");
    }
    FrontMatterBlock head = FrontMatterBlock.find(part);
    return expand(part.substring(head == null ? 0 : head.end()), 0, path, place);
  }

  /** Looks from the game's folder, then from the including file, then from the pages' folder. */
  private FileTree.@Nullable Item locate(String written, FileTree tree, Place place) {
    SourcePath beside = open.element().parent();
    SourcePath pages = new SourcePath(open.getLast().names().get(0));
    boolean relative = written.startsWith("./") || written.startsWith("../");
    for (SourcePath folder :
        relative ? List.of(beside, SourcePath.ROOT) : List.of(SourcePath.ROOT, beside, pages)) {
      SourcePath path = folder.reach(written);
      // A dot file may hold secrets, and a contributed page must not publish them.
      if (path.names().stream().noneMatch(name -> name.startsWith(".") && !name.equals(".."))) {
        FileTree.Item item = tree.find(path);
        if (item != null && !item.isFolder()) {
          return item;
        }
      }
    }
    sought.add(new Page.Included(SourcePath.ROOT, FrontMatter.NONE, false, place));
    fail(
        place,
        "there is no file " + written + " to include",
        "write its path from the game's folder; dot files and files outside that folder and its reactor are never read");
    return null;
  }

  private @Nullable String cut(
      Excerpts file, SourcePath path, Map<String, String> options, Place place) {
    List<String> all = file.lines();
    String region = options.get("region");
    String ranges = options.get("lines");
    if (region != null && ranges != null) {
      return fail(place, "::include has both region and lines", "keep one");
    }
    List<String> part =
        region != null ? file.region(region) : ranges != null ? file.ranges(ranges) : all;
    if (part != null) {
      return Excerpts.joined(part);
    }
    if (region == null) {
      String hint = "write a range such as 3-9, between 1 and " + all.size();
      return fail(place, path + " has no lines " + ranges, hint);
    }
    if (file.hasRegion(region)) {
      String message = "the region '" + region + "' of " + path + " never ends";
      return fail(place, message, "end it with the comment #endregion");
    }
    String hint = "put the comments #region " + region + " and #endregion around it";
    return fail(
        place, path + " has no region '" + region + "'", file.regionNames().hint(region, hint));
  }

  private @Nullable String tooLarge(Place place) {
    problems.add(
        Limits.exceeded(place, "the included files are larger than a page may be", "pageMegabytes")
            .problem());
    return null;
  }

  private @Nullable String fail(Place place, String message, String hint) {
    problems.add(Code.INVALID_DIRECTIVE.at(place, message, hint));
    return null;
  }

  private FrontMatter frontMatterOf(Excerpts file) {
    String text =
        String.join("\n", file.lines().subList(0, Math.min(file.lines().size(), LONGEST_HEAD)));
    return FrontMatterReader.read(FrontMatterBlock.find(text), sources.apply(text));
  }
}
