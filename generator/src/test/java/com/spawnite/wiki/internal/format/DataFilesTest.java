package com.spawnite.wiki.internal.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.format.properties.PropertiesFormat;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.problem.Problem;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataFilesTest {
  private final Problems problems = new Problems();

  @TempDir Path temp;

  private String read(String name, byte[] bytes) throws IOException {
    Files.write(temp.resolve(name), bytes);
    Object value =
        DataFiles.read(new FolderTree(temp), new SourcePath(name), Limits.DEFAULT, problems);
    return Json.compact(value).replace('"', '\'');
  }

  private String read(String name, String text) throws IOException {
    return read(name, text.getBytes(UTF_8));
  }

  private Problem failure(String name, String text) {
    return catchThrowableOfType(ProblemException.class, () -> read(name, text)).problem();
  }

  static Stream<Arguments> ordinaryFiles() {
    String sheet = "[{'name':'a','w':1.5},{'name':'b','w':1250}]";
    return Stream.of(
        arguments(
            "a.json",
            "// c\n{a: 1.10, /* c */ 'b': [9223372036854775808, +.5,],}",
            "{'a':1.10,'b':[9223372036854775808,0.5]}"),
        arguments("a.json", "", "null"),
        arguments("a.toml", "a = 0.00000010\nb = 0x1F", "{'a':0.00000010,'b':31}"),
        arguments(
            "a.xml",
            "<!-- a --><!DOCTYPE a [<!ENTITY e '>'><!-- it's a[1] 🔥 -->]><a n='1'/>",
            "{'n':1}"),
        arguments("a.jsonl", "{\"a\":1}\n{\"a\":2}\n", "[{'a':1},{'a':2}]"),
        arguments(
            "a.yml",
            "on: No\nid: 007\nv: 1.10\nq: '5'\nd: 2031-03-01\nt: True\nn: ~",
            "{'on':'No','id':'007','v':1.10,'q':'5','d':'2031-03-01','t':true,'n':null}"),
        arguments(
            "a.yml",
            "a: &a {x: &n 1, y: 2}\nb: {<<: *a, y: *n}",
            "{'a':{'x':1,'y':2},'b':{'x':1,'y':1}}"),
        arguments("a.yml", "b: {y: 0, <<: [{y: 1, z: 1}, {z: 2}]}", "{'b':{'y':0,'z':1}}"),
        arguments("a.yml", "---\na: 1\n---\na: 2\n---\n", "[{'a':1},{'a':2}]"),
        arguments("a.yml", "a: " + "x🔥".repeat(2000), "{'a':'" + "x🔥".repeat(2000) + "'}"),
        arguments(
            "a.toml", "[[q]]\nv = 1.10\nd = 2031-03-01", "{'q':[{'v':1.10,'d':'2031-03-01'}]}"),
        arguments(
            "a.xml",
            "<r id='007'><t>1</t><u k='true'>\n  a\n    b &amp;\n</u><t>x</t></r>",
            "{'id':'007','t':[1,'x'],'u':{'k':true,'$text':'a\\n  b &'}}"),
        arguments("a.csv", "name;w\r\na;1,5\r\nb;1.250\r\n", sheet),
        arguments("a.csv", "name,w\na,1.5\nb,\"1,250\"", sheet),
        arguments("a.csv", "name,w\na,\"1,5\"\nb,1\u00A0250", sheet),
        arguments("a.csv", "sep=|\nname|w\na|1.5\nb|1250", sheet),
        arguments("a.csv", "Weights by name,\n,\n name , w ,\n\na, 1.5\n,\nname,w\nb,1250", sheet),
        arguments("a.csv", "name\tw\na\t1.5\nb\t1250\nTotal\t1251.5", sheet),
        arguments("a.csv", "name,w\na\0,１．５\nb,1250", sheet),
        arguments("a.tsv", "name\tx\tw\n\"Big\" axe\t\t2", "[{'name':'\\'Big\\' axe','w':2}]"),
        arguments(
            "a.csv",
            "id,ok,v\n007,TRUE,1.2\n120,false,1.2.3",
            "[{'id':'007','ok':true,'v':'1.2'},{'id':'120','ok':false,'v':'1.2.3'}]"),
        arguments(
            "a.csv",
            "n\n1\n(2)\n3-\n−4\nn/a\nabout 5",
            "[{'n':1},{'n':'(2)'},{'n':'3-'},{'n':-4},{'n':'n/a'},{'n':'about 5'}]"),
        arguments("a.csv", "w,ids\n1.5,\"1,2\"", "[{'w':1.5,'ids':'1,2'}]"),
        arguments(
            "a.csv", "n,w\n# 1 Fan,5,\n# a remark\nb,3", "[{'n':'# 1 Fan','w':5},{'n':'b','w':3}]"),
        arguments("a.csv", "n,w,x\n# 1 Fan,5,", "[{'n':'# 1 Fan','w':5}]"),
        arguments("a.csv", ",d\nsword,Sharp", "[{'column1':'sword','d':'Sharp'}]"),
        arguments("a.csv", ",Arms\nname,d\nsword,Sharp", "[{'name':'sword','d':'Sharp'}]"),
        arguments("a.csv", "p\n100 200\n64 32", "[{'p':'100 200'},{'p':'64 32'}]"),
        arguments("a.csv", "n;p\na;950\nb;1 250", "[{'n':'a','p':950},{'n':'b','p':1250}]"),
        arguments("a.csv", "n,p\na,\"1,250,000\"", "[{'n':'a','p':1250000}]"),
        arguments("a.tsv", "n\tq\na\t\"x\nb\ty\"", "[{'n':'a','q':'\\'x'},{'n':'b','q':'y\\''}]"),
        arguments("a.tsv", "n\tq\na\t\"x\ny\"", "[{'n':'a','q':'x\\ny'}]"),
        arguments(
            "a.yml",
            "a:\n  b: 1\n\t\n\t# c\n  c:\t[1,\n\t2]\t# d\nd: \"x\ty\"\n\t",
            "{'a':{'b':1,'c':[1,2]},'d':'x\\ty'}"),
        arguments("a.yml", "a: |\n  x\n  \ty\nb: 1", "{'a':'x\\n\\ty\\n','b':1}"),
        arguments(
            "a.yml", "\"a\\/\": [\"x\\/y\", \"\\\\/\", x\\/y]", "{'a/':['x/y','\\\\/','x\\\\/y']}"),
        arguments(
            "a.xml", "<a>Deals <b>5</b> to <i>all</i>.<br/>Hot</a>", "'Deals 5 to all.\\nHot'"),
        arguments(
            "a.xml",
            "<a>Needs <ref id='r'>rope</ref></a>",
            "{'ref':{'id':'r','$text':'rope'},'$text':'Needs rope'}"),
        arguments("a.xml", "<a>Burns\n  <cost>5</cost>\n</a>", "{'cost':5,'$text':'Burns'}"),
        arguments("a.xml", "<a><r>1</r> <b>2</b></a>", "{'r':1,'b':2}"),
        arguments(
            "a.properties",
            "# c \\\nz.name = Zoë, \\\n   \\u00e9\n! c\na:5\nb\\ c=\n",
            "{'z.name':'Zoë, é','a':5,'b c':''}"),
        arguments("a.csv", "name;w\na;1.5\nb;1250", sheet));
  }

  @ParameterizedTest
  @MethodSource("ordinaryFiles")
  void readsFilesAsPeopleWriteThem(String name, String text, String expected) throws IOException {
    assertThat(read(name, text)).isEqualTo(expected);
    assertThat(problems.sorted()).allMatch(problem -> problem.code().equals("skipped-row"));
  }

  @Test
  void readsEveryUsualEncodingAlike() throws IOException {
    String text = "name,price\r\nCafé,5 €\r\n";
    for (byte[] bytes :
        List.of(
            ("\uFEFF" + text).getBytes(UTF_8),
            ("\uFEFF" + text).getBytes(UTF_16LE),
            ("\uFEFF" + text).getBytes(UTF_16BE),
            text.getBytes(UTF_16LE),
            text.getBytes(Charset.forName("windows-1252")),
            text.replace("é", "e\u0301").replace("\r\n", "\r").getBytes(UTF_8))) {
      assertThat(read("a.csv", bytes)).isEqualTo("[{'name':'Café','price':'5 €'}]");
    }
    String declared = "<?xml version='1.0' encoding='Shift_JIS'?><a n='回復薬'/>";
    assertThat(read("a.xml", declared.getBytes(Charset.forName("Shift_JIS"))))
        .isEqualTo("{'n':'回復薬'}");
    assertThat(problems.sorted()).isEmpty();
  }

  @Test
  void warnsOfWhatIsAmbiguous() throws IOException {
    assertThat(read("a.csv", "n,w\n\"two\nlines\",1\nb,\"1,250\""))
        .contains("'w':1}", "'w':'1,250'");
    assertThat(read("b.csv", "n,n\na,b,c")).isEqualTo("[{'n':'a','n_2':'b','column3':'c'}]");
    assertThat(read("c.json", "{\"a\": 1,\n \"a\": 2}")).isEqualTo("{'a':2}");
    assertThat(problems.sorted())
        .extracting(problem -> problem.place() + " " + problem.code())
        .containsExactly(
            "a.csv:4 ambiguous-data",
            "b.csv:1 duplicate-key",
            "b.csv:2 ambiguous-data",
            "c.json:2:2 duplicate-key");
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        arguments("a.csv", "```\nname\na\n```", 1, "a code fence came along with this text"),
        arguments("a.yml", "a: 1\nb:\u00A01", 2, "a no-break space stands after this key"),
        arguments("a.json", "{\"a\": 1\n \"b\": 2}", 2, "a comma is missing before this"),
        arguments(
            "a.json", "{\n\"a\": [1,\n2", 2, "the file ends before what opens here is closed"),
        arguments("a.json", "{\"a\": [1}", 1, "this } closes nothing that is open"),
        arguments("a.json", "{\"a\" 1}", 1, "a colon is missing after the name"),
        arguments("a.json", "{\"a\": True}", 1, "True is not a JSON value"),
        arguments("a.json", "{\"a\": 007}", 1, "this is not a JSON number"),
        arguments("a.json", "{\"a\": \"C:\\maps\"}", 1, "a backslash starts no known escape"),
        arguments("a.json", "{\"a\": \"b\n}", 1, "text in quotes holds a line break or a tab"),
        arguments("a.json", "{}\n{}", 2, "there is more after the end of the JSON value"),
        arguments("a.yml", "a:\n\tb: 1", 2, "a tab is used for spacing"),
        arguments("a.yml", "a: 1\nb: Quest: Bell", 2, "a colon and a space stand inside a value"),
        arguments("a.yml", "a: 1\nb: 'c\n", 2, "this quote is never closed"),
        arguments(
            "a.yml", "a: [1\nb: 2", 1, "what opens here lacks a comma or its closing bracket"),
        arguments("a.yml", "a: &a [*a]", 1, "*a names no anchor that ends before it"),
        arguments(
            "a.yml",
            "a: 1\nb: \u0007",
            2,
            "a control character stands here, which YAML does not allow"),
        arguments("a.yml", "a: 1\nb: \"C:\\U", 2, "this escape or directive is not valid YAML"),
        arguments("a.xml", "\n<!DOCTYPE a [<!ELEMENT a", 2, "the DOCTYPE is never closed"),
        arguments(
            "a.xml",
            "<!DOCTYPE a\nSYSTEM 'a.dtd'>\n<a n='x&e;y'/>",
            3,
            "&e; is not read, since no declared or external entity is"),
        arguments("a.xml", "\n<a x:n='2'/>", 2, "a name here has a prefix that is not declared"),
        arguments("a.xml", "<a n='1' n='2'/>", 1, "an attribute is written twice"),
        arguments(
            "a.properties",
            "a=1\nb=C:\\users",
            2,
            "\\u is not followed by four hexadecimal digits"),
        arguments("a.toml", "a = 1\nb = c", 2, "this is not valid TOML"),
        arguments(
            "a.csv",
            "a,b\n1,2\n\"3,4\n5,6",
            3,
            "a quote in this row is never closed, or has text after it"),
        arguments("a.csv", "PK\3\4\0\0", 0, "this is not a text file"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void namesTheLineAndTheCauseOfAMistake(String name, String text, int line, String message) {
    Problem problem = failure(name, text);
    assertThat(problem.code() + " " + problem.place().line() + " " + problem.message())
        .isEqualTo("syntax-error " + line + " " + message);
  }

  @Test
  void neverReadsAnExternalEntity() throws IOException {
    Path other = Files.writeString(temp.resolve("other.txt"), "secret");
    Problem problem =
        failure("a.xml", "<!DOCTYPE a [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>\n<a>&e;</a>");
    assertThat(problem.place().line()).isEqualTo(2);
    assertThat(problem.toString()).contains("syntax-error").doesNotContain("secret");
    assertThat(read("b.xml", "<!DOCTYPE a SYSTEM 'absent.dtd'><a n='1'/>")).isEqualTo("{'n':1}");
  }

  @ParameterizedTest
  @CsvSource({"a.json,'',[,]", "a.yml,'',[,]", "a.xml,'',<a>,</a>", "a.toml,a=,[,]"})
  void stopsAtTheDepthLimit(String name, String start, String open, String close)
      throws IOException {
    int most = name.equals("a.toml") ? 199 : 200;
    assertThat(read(name, start + open.repeat(most) + close.repeat(most))).hasSizeGreaterThan(398);
    for (int depth : new int[] {most + 1, 100_000}) {
      assertThat(failure(name, start + open.repeat(depth) + close.repeat(depth)).hint())
          .contains("limits.dataDepth");
    }
  }

  @Test
  void boundsWhatAliasesStandFor() {
    StringBuilder yaml = new StringBuilder("a0: &a0 [x]\n");
    for (int i = 1; i < 12; i++) {
      yaml.append("a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "]\n");
    }
    assertThat(failure("a.yml", yaml.toString()).hint()).contains("limits.yamlAliases");
  }

  @Test
  void refusesAFilePastTheSizeLimitWithoutReadingIt() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(temp.resolve("a.json").toFile(), "rw")) {
      file.setLength((256L << 20) + 1);
    }
    assertThatThrownBy(
            () ->
                DataFiles.read(
                    new FolderTree(temp), new SourcePath("a.json"), Limits.DEFAULT, problems))
        .hasMessage("it is larger than 256 MB");
  }

  @Test
  void keepsFrontMatterAsTypedAndCountsThePagesLines() {
    assertThat(
            Json.compact(
                DataFiles.frontMatter(
                    "a: 1.10\nb: True\nc: +5\nd: true", false, "p.md", 2, new Problems())))
        .isEqualTo("{\"a\":1.10,\"b\":\"True\",\"c\":\"+5\",\"d\":true}");
    assertThat(
            catchThrowableOfType(
                    ProblemException.class,
                    () -> DataFiles.frontMatter("a = 1\nb", true, "p.md", 2, new Problems()))
                .problem()
                .place()
                .line())
        .isEqualTo(3);
  }

  @Test
  void aHeaderMayLeaveItsFirstColumnBlank() throws IOException {
    assertThat(read("a.csv", ",hp\nslime,3\nbat,5"))
        .isEqualTo("[{'column1':'slime','hp':3},{'column1':'bat','hp':5}]");
  }

  @Test
  void tomlValuesKnowTheirLines() throws IOException {
    Files.writeString(
        temp.resolve("a.toml"),
        """
        # Quests
        [[quest]]
        text = '''
        [[quest]]
        gold = 0'''
        gold = 1

        [[quest]]
        "the gold" . most = 2
        steps = [
          { at = "mill" },
        ]
        [quest.reward]
        item = "rope"
        """);
    Object value =
        DataFiles.read(new FolderTree(temp), new SourcePath("a.toml"), Limits.DEFAULT, problems);
    List<DataNode> quests = DataNode.quiet(value).get("quest").items();
    DataNode second = quests.get(1);
    assertThat(
            List.of(
                quests.get(0),
                quests.get(0).get("gold"),
                second,
                second.get("the gold").get("most"),
                second.get("steps").items().get(0).get("at"),
                second.get("reward").get("item")))
        .extracting(datum -> datum.place().line())
        .containsExactly(2, 6, 8, 9, 10, 14);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100})
  void aRepeatedKeyIsWhereItsKeptValueIs(int width) {
    ParseContext context =
        new ParseContext("a.properties", ReadOptions.NONE, Limits.DEFAULT, new Problems(), false);
    String keys =
        IntStream.range(0, width).mapToObj(i -> "k" + i + "=1\n").collect(Collectors.joining());
    DataMap map = PropertiesFormat.read(keys + "k0=2\nlast=3\nlast=4\n", context);
    DataNode root = DataNode.quiet(map);

    assertThat(root.get("k0").place().line()).isEqualTo(width + 1);
    assertThat(root.get("last").place().line()).isEqualTo(width + 3);
  }
}
