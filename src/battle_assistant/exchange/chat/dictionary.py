"""The compressor's preset dictionaries: for results, for round codes and for sealed answers.

Each holds what most of its codes have in common. Released codes can only be read with
exactly these bytes: never edit them, but give a new dictionary a new prefix.
"""

DICTIONARY = (
    b"heider army-orders hex-campaign tournament square ground structure hunger units order speed "
    b"approach siege_rules defeats models big_guys hunger_damage destroyed encounter withdraws "
    b"takes_field fielded_points loser_points break_point vetoes aftermath retreat_blocked "
    b"beastmen bretonnia cathay chaos-dwarfs daemons-of-chaos dark-elves empire high-elves "
    b"lizardmen ogres orcs-and-goblins skaven tomb-kings vampire-counts warriors-of-chaos "
    b"wood-elves will-of-the-gods supply-run patrol open-battle ambush rocky-road invasion "
    b"city-siege fortress-siege thunderstorm soft-ground foreboding heavy-rain vortex every-die "
    b'"wagons_lost":0,"wagons_escaped":0,"plunder_tokens":0,"attacker_through":false,'
    b'"defender_through":false,"markers":0,"objective":"nobody","preparation"],"ending"],'
    b'"scenario":["real",[3,4]],"weather":["app",[1,2]],"first_turn":["real",[5,6]],'
    b'"held.wall-1":"attacker","breached.gate":true,"turn":11,"arrived.relief":true,'
    b'","revision":1,"system":"mighty-realms","rules_revision":1,"tables":"","setup":{"campaign":'
    b'"","round":1,"territory":{"name":"","type":"capital","river":false,"walls":6},"attacker":{'
    b'"player":"","faction":"","points":2000,"upgrades":["workshop","mages-guild","academy",'
    b'"training-ground","temple"],"war_machines":{"cannon":0,"stone-thrower":0,"bolt-thrower":0,'
    b'"other":0},"wizard_tower":false,"capital_lost":false,"artefact":"","bearer":"","veteran":"",'
    b'"veteran_skill":"ws","reserve":false,"ally":{"player":"","faction":"","points":500,'
    b'"upgrades":[],"war_machines":{},"wizard_tower":false,"capital_lost":false}},"defender":{'
    b'"player":"","reserve":false},"rulings":{"attacker_artillery":"sixes-hit",'
    b'"ally_siege_points":"declared","undecided":"draw","butchery_in_capital":true,'
    b'"village_scenario":"village"}},"answers":{"winds":["app",[5]],"free_machine.1":["default",'
    b'"cannon"],"attacker_purchases":["player",{"siege-tower":1,"ram":1,"battering-ram":1,'
    b'"miners":1,"shields":1}],"defender_purchases":["player",{"reinforced-tower":1,'
    b'"reinforced-gate":1,"boiling-oil":1,"wizard-tower":1}],"defender_sections":["player",{'
    b'"reinforced-tower.1":"tower-1","reinforced-gate.1":"gate","boiling-oil.1":"wall-1"}],'
    b'"reveal":["player",true],"purchases":["player",true],"relief_force":["player","none"],'
    b'"briefing":["player",true],"terrain":["player",true],"deployment.1":["player",true],'
    b'"deployment.2":["player",true],"machine_sections":["player",{"cannon.1":"courtyard"}],'
    b'"defender_fire":["real",[6,2]],"defender_target.1":["player","stone-thrower.1"],'
    b'"attacker_fire":["app",[1,6]],"attacker_effects":["real",[5]],"attacker_target.1":["player",'
    b'"wall-1"],"save.1":["app",[3]],"occupants.wall-1":["player",10],"occupants.wall-1.hits":['
    b'"volleys":["player",true],"ending":["player","played-out"],"facts":["player",{'
    b'"relief_entered":false,"walls_cleared":false,"attacker_in_yard":0,"defender_in_yard":0}]},'
    b'"marks":{},"table_rulings":{},"undos":0,"undone_rolls":0,"corrected_dice":0,"summary":{'
    b'"scenario":"capital-siege","weather":"clear","winds":"calm","scenario_picker":null,'
    b'"first_turn":"attacker","rounds":6,"siege_points":{"attacker":2000,"defender":2500},'
    b'"machines_lost":{"attacker":0,"defender":0},"breaches":0,"relief":"optional","winner":'
    b'"defender","complete_victory":false,"territory":"conquered","territory":"held",'
    b'"resource_points":{"attacker":0,"defender":0},"ending":"played-out","facts":{},"claim":null,'
    b'"payouts":[{"side":"attacker","reason":"plunder","points":100,"capital_lost":false}]}},{}]'
)
ROUND_DICTIONARY = (
    b'"house_tables":{"measurements":{"open-battle":"accept":["square":{"ground":"structure":"ap'
    b'proach":"site":"models":"big_guys":"hunger":"defeats":"war_machines":{"cannon":"stone-thro'
    b'wer":"bolt-thrower":"rulings":{"attacker_artillery":"every-die","ally_siege_points":"with-'
    b'contingent","undecided":"defender-wins","butchery_in_capital":"village_scenario":"heider",'
    b'"army-orders","hex-campaign","tournament","plains","farmland","hills","forest","lumber-cam'
    b'p","ruins","abandoned-mine","mine","abandoned-tower","wizard-tower","fortress-ruins","dung'
    b'eon","village","city","capital","fortress","cloak-of-ras-mangar","blood-axe-of-khorne","ri'
    b'ng-of-twilight","shallyas-defiance","talisman-of-ulric","staff-of-arcane-knowledge","sapph'
    b'ire-of-nurgle","golden-armour-of-eldaril","griffon-blade","golden-eye-of-tzeentch","liber-'
    b'fanatica","workshop","mages-guild","academy","training-ground","temple","stables","cannon-'
    b'towers","engineers-hall","graveyard","rat-ogre-pens","altar-of-sotek","torture-temple","je'
    b'weller","champions-arena","daemon-forge","thorn-walls","grail-cathedral","goblin-workshop"'
    b',"butchery","barracks","palace","harbour","weaponsmith","marketplace","armoury","bowyer","'
    b'brewery","prison","beastmen","bretonnia","cathay","chaos-dwarfs","daemons-of-chaos","dark-'
    b'elves","dwarfs","empire","high-elves","lizardmen","ogres","orcs-and-goblins","renegade-cro'
    b'wns","skaven","tomb-kings","vampire-counts","warriors-of-chaos","wood-elves","artefact":"a'
    b'lly":{"player":"{"name":"","system":"mighty-realms","round":1,"players":[{"name":"","facti'
    b'on":"","upgrades":[],"artefacts":[],"wizard_tower":false,"capital_lost":false},{"name":"}]'
    b',"pairings":[{"territory":{"name":"","type":"plains","river":false},"attacker":{"player":"'
    b'","points":1000},"defender":{"player":"","points":500,"reserve":true}},'
)
# For the round codes that begin with `BR2-`.
VIEW_DICTIONARY = ROUND_DICTIONARY + (
    b'"former_players":{"drop_outs":[{"player":"successor":"adjustments":[{"reason":"trades":[{"fro'
    b'm":"","to":"builds":{"territories":["expeditions":{"ending":"defender-absent","not-played","co'
    b'mplete_victory":true,"claim":"proposed_claim":"allowed":"GM","reactions_done":true,"outcomes":'
    b'{"":{"attacker":"","defender":"","winner":"attacker","resource_points":{"attacker":"winner":"d'
    b'efender","without_reserve":true,"capital_lost":true,"generals":["picture":".jpg","picture_size'
    b'":["fully_wooded":false,"coast":true,"neighbours":["pin":[{"name":"","round":1,"campaign":"","'
    b'key":"","sent":17,"view":{"system":"mighty-realms","last_round":10,"map":{"grid":"hex","size":'
    b'[10,10],"cells":{"":{"terrain":"lake"},"":{"terrain":"mountains"}}},"realms":[{"player":"","fa'
    b'ction":"","capital":"","resource_points":200,"upgrades":[""],"artefacts":[""]}],"territories":'
    b'[{"name":"","type":"capital","owner":"","river":true,"at":"A1"},{"name":"","type":"dungeon","o'
    b'wner":"","artefact":"}],"rounds":[{"round":1,"deadline":"","secret":true,"orders":{"":[{"point'
    b's":1000,"action":"attack","target":""},{"points":500,"action":"defend"},{"points":500,"action"'
    b':"support","ally":""},{"points":500,"action":"expedition","target":"'
)
# For what is inside the codes that begin with `BS1-`.
ANSWER_DICTIONARY = ROUND_DICTIONARY + (
    b'{"trades":[{"from":"#","to":"#","resource_points":100,"territory":"#"}],"builds":{"upgrades":['
    b'"],"territories":["#","#"]}}{"orders":[{"points":1000,"action":"attack","target":"#","artefact'
    b'":"},{"points":500,"action":"defend"},{"points":500,"action":"support","ally":"#"},{"points":7'
    b'50,"action":"expedition","target":"#"}]}'
)
