<?xml version="1.0" encoding="UTF-8"?>
<ep-patent-document id="EP95100001B1" lang="de" country="EP" doc-number="0700001" kind="B1" date-publ="19990120">
<SDOBI lang="de">
<B200><B220><date>19950116</date></B220></B200>
<B300><B320><date>19940617</date></B320><B320><date>19940118</date></B320></B300>
<B500>
<B510><B516>6</B516><B511> 6F 16K  15/02   A</B511></B510>
<B540><B541>de</B541><B542>Rückschlagventil</B542><B541>en</B541><B542>Check valve</B542></B540>
<B560><B561><text>DE-A- 3 000 001</text></B561><B562><text>Ein Handbuch</text></B562></B560>
</B500>
<B700><B730><B731><snm>Beispiel GmbH</snm></B731></B730></B700>
<B800><B870><B871><dnum><pnum>WO1995000001</pnum></dnum></B871></B870></B800>
</SDOBI>
<description lang="de"><p num="0001">Die Größe des Ventils ist frei.</p></description>
<claims lang="de"><claim num="0001"><claim-text>Ventil mit Feder.</claim-text></claim></claims>
<claims lang="en"><claim num="0001"><claim-text>A valve with a spring.</claim-text></claim></claims>
<search-report-data><srep-citations><citation><patcit dnum="US4000001A"><text>US 4 000 001 A, 4 January 1977</text></patcit><category>X</category><rel-claims>1</rel-claims><category>Y</category></citation></srep-citations></search-report-data>
</ep-patent-document>
