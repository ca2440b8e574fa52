<!DOCTYPE ksudoku>
<ksudoku>
 <game had-help="0">
  <puzzle>
   <graph order="9" type="custom" specific-type="KillerSudoku" name="Killer" sizeX="9" sizeY="9" sizeZ="1">
    <sudokugroups at="0" withblocks="1"/>
    <cage operator="4" value="12" size="3">0 1 10 </cage>
    <cage operator="4" value="26" size="4">9 18 19 20 </cage>
    <cage operator="4" value="10" size="2">27 36 </cage>
    <cage operator="4" value="6" size="2">45 54 </cage>
    <cage operator="4" value="7" size="2">63 64 </cage>
    <cage operator="4" value="9" size="2">72 73 </cage>
    <cage operator="4" value="15" size="3">28 29 38 </cage>
    <cage operator="4" value="10" size="2">37 46 </cage>
    <cage operator="4" value="24" size="4">55 47 56 65 </cage>
    <cage operator="4" value="9" size="3">2 11 12 </cage>
    <cage operator="4" value="15" size="2">74 75 </cage>
    <cage operator="4" value="19" size="3">3 4 5 </cage>
    <cage operator="4" value="17" size="3">21 30 22 </cage>
    <cage operator="4" value="17" size="3">39 40 49 </cage>
    <cage operator="4" value="12" size="4">48 57 66 58 </cage>
    <cage operator="4" value="8" size="2">13 14 </cage>
    <cage operator="4" value="7" size="3">31 32 33 </cage>
    <cage operator="4" value="12" size="2">67 76 </cage>
    <cage operator="4" value="10" size="2">23 24 </cage>
    <cage operator="4" value="14" size="2">41 50 </cage>
    <cage operator="4" value="16" size="3">59 68 69 </cage>
    <cage operator="4" value="12" size="2">77 78 </cage>
    <cage operator="4" value="12" size="3">6 7 8 </cage>
    <cage operator="4" value="14" size="2">15 16 </cage>
    <cage operator="4" value="5" size="2">42 51 </cage>
    <cage operator="4" value="15" size="2">60 61 </cage>
    <cage operator="4" value="13" size="2">25 34 </cage>
    <cage operator="4" value="13" size="2">43 44 </cage>
    <cage operator="4" value="12" size="2">52 53 </cage>
    <cage operator="4" value="11" size="2">70 71 </cage>
    <cage operator="4" value="6" size="2">79 80 </cage>
    <cage operator="4" value="16" size="3">17 26 35 </cage>
    <cage operator="0" value="1" size="1">62 </cage>
   </graph>
   <values>_________________________________________________________________________________</values>
  </puzzle>
  <history/>
 </game>
</ksudoku>
