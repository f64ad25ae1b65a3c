package cineload.read;

import static cineload.read.Packed.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          14  => ``         => <c s='1'><f>DATE(1927,1,10)</f><v>9872</v></c> => 1927-01-10
          31  => ``         => <c s='1'><v>35048</v></c>                      => 1995-12-15
          57  => ``         => <c s='1'><v>35048.5</v></c>                    => 1995-12-15T12:00
          164 => yyyy       => <c s='1'><v>35048</v></c>                      => 1995
          164 => 0000000    => <c s='1'><v>47396</v></c>                      => 0047396
          3   => ``         => <c s='1'><v>1917</v></c>                       => 1917
          20  => ``         => <c s='1'><v>0.468055555555556</v></c>          => 11:14
          9   => ``         => <c s='1'><v>0.85</v></c>                       => 85%
          0   => ``         => <c><v>7.1000000000000005</v></c>               => 7.1
          0   => ``         => <c t='d'><v>1995-12-15T00:00:00Z</v></c>       => 1995-12-15
          0   => ``         => <c t='str'><f>A1</f><v>a_x005F_x000D_</v></c>  => a_x000D_
          0   => ``         => <c t='e'><v>#REF!</v></c>                      => ``
          0   => ``         => <c t='inlineStr'><is><r><t>東</t></r><r><t>京</t></r><rPh><t>とう</t></rPh></is></c> => 東京
          """)
  void anXlsxCellIsReadAsDisplayed(int id, String code, String cell, String shown)
      throws IOException {
    String styles =
        "<numFmts><numFmt numFmtId='164' formatCode='%s'/></numFmts><cellXfs><xf/><xf numFmtId='%d'/></cellXfs>"
            .formatted(code, id);
    byte[] book = Packed.xlsx("", styles, List.of(row("Title", "Note") + row("Heat", cell)));
    assertThat(Reading.rows("a.xlsx", book).get(0).cell("Note")).isEqualTo(shown);
  }

  @Test
  void anXlsxNeedsNoStylesAndMayEscapeCarriageReturns() throws IOException {
    byte[] book =
        Packed.xlsx(
            "<si><t>Rear_x000D_\nWindow_x000D_</t></si>",
            "",
            List.of(row("Title", "Year") + row("<c t='s'><v>0</v></c>", "<c><v>1954</v></c>")));
    assertThat(Reading.read("a.xlsx", book)).isEqualTo("Rear Window (1954)");
  }

  @Test
  void readsOds() throws IOException {
    String content =
        """
        <o:document-content><s:style s:name='off'><s:table-properties t:display='false'/></s:style>
        <t:table t:name='Hidden' t:style-name='off'><t:table-row><t:table-cell><x:p>Title</x:p></t:table-cell></t:table-row></t:table>
        <t:table t:name='Films'><t:table-row t:number-rows-repeated='2'><t:table-cell/></t:table-row>
        <t:table-header-rows><t:table-row><t:table-cell><x:p>Title</x:p></t:table-cell>
          <t:table-cell t:number-columns-repeated='2'/><t:table-cell><x:p>Released</x:p></t:table-cell>
        </t:table-row></t:table-header-rows>
        <t:table-row t:number-rows-repeated='2'>
          <t:table-cell><o:annotation><x:p>Lent</x:p></o:annotation><x:p>The<x:s/><x:span>General</x:span></x:p></t:table-cell>
          <t:covered-table-cell/><t:table-cell/><t:table-cell o:date-value='1926-12-31'><x:p>31.12.26</x:p></t:table-cell>
          <t:table-cell t:number-columns-repeated='16380'/></t:table-row>
        <t:table-row><t:table-cell o:value='1917'><x:p>1.917,00</x:p></t:table-cell></t:table-row>
        <t:table-row t:number-rows-repeated='1048570'><t:table-cell t:number-columns-repeated='16384'/></t:table-row>
        </t:table></o:document-content>
        """;
    assertThat(Reading.read("a.ods", Packed.ods(content)))
        .isEqualTo("The General (1926); The General (1926); 1917");
    assertThat(Reading.rows("a.ods", Packed.ods(content)))
        .extracting(Row::line)
        .containsExactly(4, 5, 6);
  }

  @Test
  void readsXls() throws IOException {
    try (HSSFWorkbook book = new HSSFWorkbook()) {
      book.createSheet("Hidden").createRow(0).createCell(0).setCellValue("Title");
      HSSFSheet sheet = book.createSheet("Films");
      book.setSheetHidden(0, true);
      HSSFRow header = sheet.createRow(0);
      header.createCell(0).setCellValue("Title");
      header.createCell(1).setCellValue("Released");
      HSSFRow formulas = sheet.createRow(1);
      formulas.createCell(0).setCellFormula("\"Metro\"&\"polis\"");
      HSSFCell date = formulas.createCell(1);
      date.setCellFormula("DATE(1927,1,10)");
      HSSFCellStyle style = book.createCellStyle();
      style.setDataFormat((short) 14);
      date.setCellStyle(style);
      sheet.createRow(2).createCell(0).setCellValue(1917);
      // Enough text to run over many records.
      IntStream.range(3, 3000)
          .forEach(i -> sheet.createRow(i).createCell(0).setCellValue("Żywot " + i));
      book.getCreationHelper().createFormulaEvaluator().evaluateAll();
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      book.write(bytes);
      assertThat(Reading.read("a.xls", bytes.toByteArray()))
          .isEqualTo(
              IntStream.range(3, 3000)
                  .mapToObj(i -> "Żywot " + i)
                  .collect(joining("; ", "Metropolis (1927); 1917; ", "")));
      assertThat(Reading.outcome("cut.xls", Arrays.copyOf(bytes.toByteArray(), 5000)))
          .startsWith("refused: The workbook is damaged");
    }
  }
}
