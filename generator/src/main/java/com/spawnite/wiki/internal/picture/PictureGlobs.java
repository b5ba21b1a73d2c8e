package com.spawnite.wiki.internal.picture;

import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the file that a picture's glob names, without reading every file for every record. */
final class PictureGlobs {
  private static final Pattern WILDCARD = Pattern.compile("[*?{}]");

  private final DataFolder folder;
  private final Map<SourcePath, Names> byFolders = new HashMap<>();
  private final Map<SourcePath, Map<String, List<SourcePath>>> byFolderName = new HashMap<>();

  /**
   * The first file of each name.
   *
   * @param backwards the names, by their spelling from the end
   */
  private record Names(
      NavigableMap<String, SourcePath> files, NavigableMap<String, String> backwards) {}

  PictureGlobs(DataFolder folder) {
    this.folder = folder;
  }

  /** Of several files, returns the first by name. */
  @Nullable SourcePath find(SourcePath pattern) {
    Names names = byFolders.computeIfAbsent(pattern.parent(), this::namesIn);
    String name = pattern.fileName();
    if (!name.contains("*")) {
      return names.files.get(name);
    }
    String start = name.substring(0, name.indexOf('*'));
    String end = reversed(name.replaceFirst("(?s).*[*?}]", ""));
    Collection<String> byStart = names.files.subMap(start, start + Character.MAX_VALUE).keySet();
    Collection<String> byEnd = names.backwards.subMap(end, end + Character.MAX_VALUE).values();
    Glob glob = new Glob(name);
    return shorter(byStart, byEnd).stream()
        .filter(file -> glob.matches(new SourcePath(file)))
        .min(Comparator.naturalOrder())
        .map(names.files::get)
        .orElse(null);
  }

  private Names namesIn(SourcePath folders) {
    Names names = new Names(new TreeMap<>(), new TreeMap<>());
    for (SourcePath file : filesIn(folders)) {
      names.files.putIfAbsent(file.fileName(), file);
      names.backwards.putIfAbsent(reversed(file.fileName()), file.fileName());
    }
    return names;
  }

  /** A record may name a folder after a wildcard, so all such folders are listed at once. */
  private List<SourcePath> filesIn(SourcePath folders) {
    SourcePath any = DataFolder.fixedPart(folders);
    List<String> named = new ArrayList<>();
    for (String name : folders.names().subList(any.names().size(), folders.names().size())) {
      // A build folder is entered only where the glob names it.
      boolean stays = WILDCARD.matcher(name).find() || BuildFolders.mayBeOne(name);
      any = any.child(stays ? name : "*");
      if (!stays) {
        named.add(Words.composed(name));
      }
    }
    if (named.isEmpty() || folders.value().contains("{")) {
      return folder.matching(folders.child("*"), file -> true);
    }
    Map<String, List<SourcePath>> index = byFolderName.computeIfAbsent(any, this::index);
    Glob glob = new Glob(folders.child("*").value());
    List<List<SourcePath>> byName =
        named.stream().map(name -> index.getOrDefault(name, List.of())).toList();
    List<SourcePath> fewest = Collections.min(byName, Comparator.comparingInt(List::size));
    return fewest.stream().filter(glob::matches).toList();
  }

  private Map<String, List<SourcePath>> index(SourcePath folders) {
    Map<String, List<SourcePath>> index = new HashMap<>();
    for (SourcePath file : folder.matching(folders.child("*"), any -> true)) {
      for (String name : file.parent().names()) {
        index.computeIfAbsent(Words.composed(name), key -> new ArrayList<>()).add(file);
      }
    }
    return index;
  }

  /** Steps through both at once, since {@code size()} on a part of a sorted map reads all of it. */
  private static List<String> shorter(Collection<String> a, Collection<String> b) {
    Iterator<String> inA = a.iterator();
    Iterator<String> inB = b.iterator();
    while (inA.hasNext() && inB.hasNext()) {
      inA.next();
      inB.next();
    }
    return List.copyOf(inA.hasNext() ? b : a);
  }

  private static String reversed(String name) {
    return new StringBuilder(Words.composed(name)).reverse().toString();
  }
}
