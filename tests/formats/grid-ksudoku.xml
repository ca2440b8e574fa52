<!DOCTYPE ksudoku>
<ksudoku>
 <game>
  <puzzle>
   <graph order="9" type="sudoku" specific-type="Plain"/>
   <values>e___g____g__eb_c___c___i______f____c_________j____b______d___e___e_hj__i____i___j</values>
  </puzzle>
 </game>
</ksudoku>
