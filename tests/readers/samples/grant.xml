<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE us-patent-grant SYSTEM "us-patent-grant-v45-2014-04-03.dtd" [ ]>
<us-patent-grant lang="EN">
<us-bibliographic-data-grant>
<publication-reference><document-id><country>US</country><doc-number>09000001</doc-number><kind>B2</kind><date>20150407</date></document-id></publication-reference>
<application-reference><document-id><country>US</country><doc-number>13000001</doc-number><date>20120301</date></document-id></application-reference>
<priority-claims><priority-claim><country>DE</country><date>20110302</date></priority-claim></priority-claims>
<classification-ipc><main-classification>F04D029/10</main-classification></classification-ipc>
<classifications-cpc>
<main-cpc><classification-cpc><section>F</section><class>04</class><subclass>D</subclass><main-group>29</main-group><subgroup>106</subgroup></classification-cpc></main-cpc>
<further-cpc>
<classification-cpc><section>F</section><class>04</class><subclass>D</subclass><main-group>1</main-group><subgroup>00</subgroup></classification-cpc>
<classification-cpc><section>F</section><class>16</class><subclass>J</subclass><main-group>15</main-group><subgroup>34</subgroup></classification-cpc>
<classification-cpc><section>Y</section><class>10</class><subclass>T</subclass><main-group>29</main-group><subgroup>49243</subgroup></classification-cpc>
</further-cpc>
</classifications-cpc>
<invention-title>Pump for H<sub>2</sub>O</invention-title>
<us-references-cited>
<us-citation><patcit><document-id><country>US</country><doc-number>D612345</doc-number><kind>S</kind><date>20100300</date></document-id></patcit><category>cited by examiner</category></us-citation>
<us-citation><patcit><document-id><country>WO</country><doc-number>WO 99/12345</doc-number><date>00000000</date></document-id></patcit></us-citation>
<us-citation><nplcit><othercit>A handbook of pumps.</othercit></nplcit></us-citation>
</us-references-cited>
<us-related-documents><related-publication><document-id><country>US</country><doc-number>20120000001</doc-number><kind>A1</kind></document-id></related-publication></us-related-documents>
<us-parties><inventors><inventor><addressbook><last-name>Muster</last-name><first-name>Erika</first-name></addressbook></inventor></inventors></us-parties>
<assignees><assignee><addressbook><orgname>Example Pumps &amp; Seals</orgname></addressbook></assignee></assignees>
</us-bibliographic-data-grant>
<abstract><p num="0000">A pump that stays tight at 450 °C.</p></abstract>
<description>
<heading>FIELD</heading>
<p num="0001">The rotor <b>12</b> turns
in a housing<?page 2?>.</p>
<description-of-drawings><p num="0002"><figref>FIG. 1</figref> shows the pump.</p></description-of-drawings>
</description>
<claims>
<claim num="00001"><claim-text>1. A pump:<claim-text>a rotor;</claim-text>and a seal.</claim-text></claim>
<claim num="00002"><claim-text>2. The pump of <claim-ref idref="CLM-00001">claim 1</claim-ref>, made of steel.</claim-text></claim>
</claims>
</us-patent-grant>
